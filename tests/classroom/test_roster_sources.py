"""Rosters as teachers bring them: pasted, exported, numbered, in sections and in worksheets."""

import random
import re
from pathlib import Path

import pytest
import xlsxwriter

import quizgen
from quizgen.classroom.roster.reading import newcomers, read_roster

A, B, C = (f"{letter}@example.edu" for letter in "abc")
MANUAL = (Path(__file__).parents[2] / "docs" / "rosters.md").read_text("utf-8")


def brief(students):
    """Each student as "name|id|email|login|section", without the fields that are empty at the end."""
    fields = ("name", "id", "email", "login", "section")
    return ["|".join(student.get(field, "") for field in fields).rstrip("|") for student in students]


def read(text, tell=lambda _: None):
    Path("r.csv").write_text(text, "utf-8")
    return read_roster(Path("r.csv"), tell)


def read_workbook(tabs, tell=lambda _: None):
    with xlsxwriter.Workbook("r.xlsx") as book:
        for name, text in tabs.items():
            worksheet = book.add_worksheet(name)
            for down, line in enumerate(text.splitlines()):
                worksheet.write_row(down, 0, line.split(","))
    return read_roster(Path("r.xlsx"), tell)


@pytest.mark.parametrize(("text", "table"), re.findall(r"```csv\n(.*?)```\n\n(.*?)\n\n", MANUAL, re.DOTALL))
def test_the_manual(text, table):
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    assert read(text) == [
        {field: cell for field, cell in zip(header, row, strict=True) if cell} for row in rows
    ]


@pytest.mark.parametrize("between", [",", ", ", ";", "; ", " ", "\t", ",\n", " | "])
@pytest.mark.parametrize("header", ["", "email\n", "To: "])
def test_addresses_on_one_line(between, header):
    assert brief(read(header + between.join([A, B, C]))) == [f"{A}||{A}", f"{B}||{B}", f"{C}||{C}"]


@pytest.mark.parametrize("between", [", ", "; ", ";", " ", ";\n"])
@pytest.mark.parametrize("form", ["{} <{}>", '"{}" <{}>', "{}<{}>", "{} ({})", "{} [mailto:{}]"])
@pytest.mark.parametrize("names", [("Student A", "Student B", "O'C"), ("Student, A", "Student, B", "C, D")])
def test_pasted_names_and_addresses(between, form, names):
    text = between.join(map(form.format, names, [A, B, C]))
    assert brief(read(text)) == list(map("{}||{}".format, names, [A, B, C]))


@pytest.mark.parametrize(
    ("text", "students"),
    [
        (f"'{A}' <{A}>; Student B <{B}>;", [f"{A}||{A}", f"Student B||{B}"]),
        (f"Student A <{A}>; Student B <{B}>; Student C", [f"Student A||{A}", f"Student B||{B}", "Student C"]),
        (f"Student A,{A},{B}\nStudent C,{C}", [f"Student A||{A}", f"Student C||{C}"]),
        (f"o'{A}, {B}", [f"o'{A}||o'{A}", f"{B}||{B}"]),
        ("```csv\nStudent A\nStudent B\n```", ["Student A", "Student B"]),
        ("sep=;\nStudent A;007\nStudent B;008", ["Student A|007", "Student B|008"]),
        # Headers
        ("Student Last Name,Student First Name\nA,Student", ["Student A"]),
        ("ID,Student Last Name,Student First Name\n1,A,Student", ["Student A|1"]),
        ("#,Student's name,Student #\n1,Student A,007", ["Student A|007"]),
        ('"Name (Last, First)",University ID\n"A, Student",="007"', ["A, Student|007"]),
        ("Name,Preferred First Name\nStudent A,Stu", ["Student A"]),
        ("Preferred Name,Name\nStu,Student A", ["Student A"]),
        ("Preferred Name,First Name,Last Name\nStu,Student,A", ["Student A"]),
        ("School Name,First Name,Last Name\nNorth,Student,A", ["Student A"]),
        (f"Name,Parent Email,Contact\nStudent A,{B},{A}", [f"Student A||{A}"]),
        (f"Name,Owner\nStudent A,{C}\nStudent B,{C}", ["Student A", "Student B"]),
        ("name,id\nStudent A,007\nid,name\n008,Student B", ["Student A|007", "Student B|008"]),
        # Brightspace, Blackboard, Banner, Google Classroom, Gradescope and R/exams
        (
            f"OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n"
            f"#007,#sa,A,Student,{A},#",
            [f"Student A|007|{A}|sa"],
        ),
        (
            "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability\n"
            "A\tStudent\tsa\t007\t\tYes\nT_PreviewUser\tTeacher\tt_previewuser\t\t\tYes",
            ["Student A|007||sa"],
        ),
        (
            "Course Information\nCourse Title,Statistics\nCRN,10001\n\nSummary Class List\n"
            'Student Name,ID,Registration Status,Level\n"A, Student",B007,**Web Registered**,Undergraduate',
            ["A, Student|B007"],
        ),
        (
            f"Last Name,First Name,Email Address,Quiz\nDate,,,1 Sep\nPoints,,,10\nDate,Student,{A},8",
            [f"Student Date||{A}"],
        ),
        (
            f"First Name,Last Name,SID,Email,Role,Section\nStudent,A,007,{A},Student,1\nT,A,,{B},TA,",
            [f"Student A|007|{A}||1"],
        ),
        ("registration;name;id\n007;Student A;sa", ["Student A|007||sa"]),
        ("registration;name\n007;Student A", ["Student A|007"]),
        ("name,student id,registration\nStudent A,007,yes", ["Student A|007"]),
        # Row numbers, and ids that are none
        ("1,Student A\n2,Student B", ["Student A", "Student B"]),
        ("1,Student A\n2,Student B\n40,Student C", ["Student A", "Student B", "Student C"]),
        ("1,Student A", ["Student A"]),
        ("1 Student A\n2 Student B", ["Student A", "Student B"]),
        ("1.\tStudent A\n2.\tStudent B", ["Student A", "Student B"]),
        ("4,Student A\n1,Student B\nStudent C\n2,Student D\n5,", [f"Student {letter}" for letter in "ABCD"]),
        ("31,Student A,007\n32,Student B,008", ["Student A|007", "Student B|008"]),
        (f"1,A,Student,007,{A}", [f"A, Student|007|{A}"]),
        ("1001,Student A\n1002,Student B", ["Student A|1001", "Student B|1002"]),
        ("001,Student A\n002,Student B", ["Student A|001", "Student B|002"]),
        ("1\n2\n3", ["1|1", "2|2", "3|3"]),
        # Sections
        ("Student A\nSection B\nStudent B", ["Student A", "Student B||||Section B"]),
        ("Lab 1\n1,Student A\nLab 2\n1,Student B", ["Student A||||Lab 1", "Student B||||Lab 2"]),
        ("Monday:\nStudent A\n# Friday\nStudent B\nTotal:", ["Student A||||Monday", "Student B||||Friday"]),
        ("Lab 1\nname,id\nA,7\nLab 2\nname,id\nB,8", ["A|7|||Lab 1", "B|8|||Lab 2"]),
        ("id,name\n7,A\nSection,B\n8,B", ["A|7", "B|8|||Section B"]),
        ("Student A,Section A\nStudent B,Section B", ["Student A||||Section A", "Student B||||Section B"]),
        ("name\nGroup 1\nGroup 2", ["Group 1", "Group 2"]),
        ("A B\nLab Li\nGrouper\nSeca\nC (Section B)", ["A B", "Lab Li", "Grouper", "Seca", "C (Section B)"]),
    ],
)
def test_reading(text, students):
    assert brief(read(text)) == students


@pytest.mark.parametrize(
    ("line", "section"),
    [
        ("SECTION 002", "SECTION 002"),
        ("Section B:", "Section B"),
        ("--- Tutorial 3 ---", "Tutorial 3"),
        ("[Gruppe B]", "Gruppe B"),
        ("STAT 201, Section 2", "STAT 201 Section 2"),
        ("Lab section 2 (Tue 10:00)", "Lab section 2 (Tue 10:00)"),
        ("Evening class", "Evening class"),
    ],
)
@pytest.mark.parametrize("header", ["", "name\n"])
def test_a_section_line_is_told(line, section, header):
    told = []
    students = read(f"{header}Student A\n{line}\nStudent B", told.append)
    assert brief(students) == ["Student A", f"Student B||||{section}"]
    assert "the section of those below" in told[0]


@pytest.mark.parametrize(
    ("text", "advice"),
    [("name,Person\nA,70001\nB,70002", 'head it "id"'), ("id,Nazwisko\n1,Aa\n2,Bb", 'head it "name"')],
)
def test_a_column_that_may_matter_is_told(text, advice):
    told = []
    read(text, told.append)
    assert advice in told[0]


def test_addresses_whose_names_cannot_be_paired_are_refused():
    with pytest.raises(quizgen.QuizgenError, match="a line of their own"):
        read(f"{A},Student A,{B},Student B")


@pytest.mark.parametrize(
    ("tabs", "students"),
    [
        ({"Mon": "name,id\nA,7", "Fri": "id,name\n8,B"}, ["A|7|||Mon", "B|8|||Fri"]),
        ({"Mon": "A\nB", "Fri": "C\nA"}, ["A||||Mon", "B||||Mon", "C||||Fri", "A||||Fri"]),
        ({"Lab 1": "name\nA", "Lab 2": "A"}, ["A||||Lab 1", "A||||Lab 2"]),
        ({"Mon": "name,id\nA,7", "Fri": "B,008"}, ["A|7|||Mon", "B|008|||Fri"]),
        ({"Mon": "name,section\nA,X", "Fri": "name\nB"}, ["A||||X", "B||||Fri"]),
        ({"Sheet1": "1,A", "Sheet2": "1,B", "Sheet3": ""}, ["A", "B"]),
        ({"Class": "name,id\nA,7\nB,8", "Marks": "name,mark\nB,1\nA,2"}, ["A|7", "B|8"]),
        ({"Lab 1": "name\nA", "Lab 2": "name\nB", "All": "name\nA\nB"}, ["A||||Lab 1", "B||||Lab 2"]),
        ({"Cover": "Made in May", "Class": "name\nA", "Dropped": "name\nB"}, ["A"]),
        ({"Notes": "Bring pens", "Class": "A\nB"}, ["A", "B"]),
    ],
)
def test_worksheets(tabs, students):
    told = []
    assert brief(read_workbook(tabs, told.append)) == students
    assert all(f"({name})" in "".join(told) for name, text in tabs.items() if text)


def test_one_id_for_two_students_in_two_worksheets_is_refused():
    with pytest.raises(quizgen.QuizgenError, match=r"\(Mon\), row 2, and r.xlsx \(Fri\), row 2"):
        read_workbook({"Mon": "name,id\nA,7", "Fri": "name,id\nB,7"})


@pytest.mark.parametrize("header", ["", "id,name\n", "No.,name\n"])
def test_a_renumbered_list_adds_only_the_new_student(run, header):
    Path("r.csv").write_text(header + "1,Student B\n2,Student C\n")
    run("generate", "quiz.yaml", "--roster", "r.csv", "-o", "s.json")
    Path("r.csv").write_text(header + "1,Student A\n2,Student B\n3,Student C\n")
    for _ in range(2):
        run("generate", "--add", "--roster", "r.csv", "-o", "s.json")
        names = [sheet.student["name"] for sheet in quizgen.load("s.json").sheets]
        assert names == ["Student B", "Student C", "Student A"]


@pytest.mark.parametrize("seed", range(40))
def test_however_a_list_is_renumbered_each_student_has_one_sheet(seed):
    def numbered(names):
        return [{"name": name, "id": str(number)} for number, name in enumerate(names, 1)]

    draw = random.Random(seed)
    everyone = [f"Student {number:02}" for number in range(30)]
    before = sorted(draw.sample(everyone, draw.randint(1, 25)))
    now = sorted(draw.sample(everyone, draw.randint(1, 30)))
    added = newcomers(numbered(now), numbered(before))
    assert [student["name"] for student in added] == [name for name in now if name not in before]


@pytest.mark.parametrize(
    ("enrolled", "text", "new"),
    [
        # As release 0.1.0 stored a Brightspace and an R/exams roster.
        ([{"name": "A", "login": "#sa"}], "OrgDefinedId,Username,Name\n#007,#sa,A", []),
        ([{"name": "A", "id": "sa"}], "registration;name;id\n007;A;sa", []),
        ([{"name": "A", "id": "007"}], "name,id\nA,007\nA,", ["A"]),
        ([{"name": "A", "id": "1"}, {"name": "B", "id": "2"}], "id,name\n1,A\n2,Renamed\n3,C", ["C|3"]),
    ],
)
def test_newcomers(enrolled, text, new):
    assert brief(newcomers(read(text), enrolled)) == new
