import datetime
from pathlib import Path

import pytest
import xlsxwriter

import quizgen
from quizgen.answers.registry import ANSWER_TYPES
from quizgen.classroom.intake.columns import split_label

# Student 01 has p = 0.43, an odds ratio of 2, and claims of mean 57.67.
RIGHT = "0.754,0.601,57.7"


def graded(quiz, text, encoding="utf-8", **options):
    Path("a.csv").write_text(text, encoding, newline="")
    return quizgen.grade(quizgen.load(quiz), "a.csv", **options)


def workbook(rows):
    with xlsxwriter.Workbook("a.xlsx", {"default_date_format": "d-mmm"}) as book:
        book.add_worksheet("Notes").write(0, 0, "Nothing here")
        sheet = book.add_worksheet()
        for at, row in enumerate(rows, 2):
            sheet.write_row(at, 1, row)
    return "a.xlsx"


def one_part(settings):
    Path("t.yaml").write_text(
        f"question: What is it?\nparts:\n  a: {settings}\n  b: {{answer: 1}}\n", "utf-8"
    )
    return quizgen.generate("t.yaml", roster=["A", "B"], seed=1)


@pytest.mark.parametrize(
    ("header", "label"),
    [
        *(
            (each, "1a")
            for each in ("1a", "1A", "Q1a", "Question 1 (a)", "1(a) Odds", "1.a", "1a. Odds", "q01_a")
        ),
        *((each, "2") for each in ("2", "2.0", "Q2", "2. A coin is tossed", "2 a coin", "2)\nMean")),
        *((each, "") for each in ("1st try", "2026", "1.5 hours", "Points - 1a", "points_1a", "1/2/2026")),
    ],
)
def test_labels(header, label):
    assert split_label(header)[0] == label


@pytest.mark.parametrize(
    "text",
    [
        f"sheet,1a,1b,2\nH9D6JT,{RIGHT}",
        f"Quiz 3, week 2\r\n\r\n SHEET ,1A,1B,2,Remarks\r\n,,,,\r\nh9d-6jt,{RIGHT},née late\r\n",
        f"sheet,1a,1b,2\rH9D6JT,{RIGHT}\r",
        "sep=;\nSheet;1a;1b;2\nH9D6JT;0,754;0,601;57,7\n",
        "code\t2\t1b\t1a\nH9D6JT\t57,7\t60.1%\t43/57\n",
        f'student,1a,1b,2\n"01, STUDENT",{RIGHT}',
        f"student,1a,1b,2\nH9D6JT,{RIGHT}",
        f"sheet,1a,1b,2\nStudent 01,{RIGHT}",
        f"ID,Code,1a,1b,2\n7301,STAT201,{RIGHT}",
        f"Czas,Kod arkusza,1a,1b,2,3\n9:00,H9D6JT,{RIGHT},",
        "Sheet,Question,Answer\nH9D6JT,1A,0.754\nh9d6jt,Q2,57.7\nH9D6JT,1(b),0.601\n",
        "Timestamp,Username,Total score,1a. Odds,1a. Odds [Score],1a. Odds [Feedback],1b. P,2. Mean\n"
        "2026/03/09 11:49:31 AM GMT+8,student01@example.edu,0.00 / 9,0.754,-- / 2,,0.601,57.7\n",
        'ID,Start time,Completion time,Email,Name,Your sheet code,"1a\nOdds",Points - 1a,1b,2\n'
        "5202,7/2/20 11:00:22,7/2/20 11:09:00,anonymous,,H9D6JT,0.754,0,0.601,57.7\n",
        # 5202 is the number of the response, and also the Canvas id of Student 02.
        "ID,Start time,Completion time,Email,Name,Name2,1a,1b,2\n"
        f"5202,7/2/20 11:00:22,7/2/20 11:09:00,anonymous,,Student 01,{RIGHT}",
        "ID,Startzeit,Fertigstellungszeit,E-Mail,Name,Wer sind Sie?,1a,1b,2\n"
        f"5202,02.07.20 11:00,02.07.20 11:09,anonymous,,Student 01,{RIGHT}",
        f"1. Your name,2. Sheet code,2. Sheet code [Score],1a. Odds,1b. P,2. Mean\n"
        f"Student 01,H9D6JT,0,{RIGHT}",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_files_as_they_are_saved(quiz, text, encoding):
    assert [(each.code, each.score) for each in graded(quiz, text, encoding).sheets] == [("H9D6JT", 5)]


@pytest.mark.parametrize(
    ("row", "notice"),
    [
        ("QRM9PD,,1,1,1", 'mistyped: no sheet has it. Did you mean "QRM9PC"'),
        ("QRM9PD,Student 02,1,1,1", "is QRM9PC"),
        ("QRM9PC,Student 03,1,1,1", 'not that of "Student 03"'),
        (",Nobody,1,1,1", '"Nobody" is unknown'),
        (",,1,1,1", "no sheet code or student"),
        ("H9D6JT,,1,1,1", "second submission"),
        ("QRM9PC,,0,587,0,701,57", "more cells than the header"),
    ],
)
def test_a_bad_row_is_reported_and_the_rest_graded(quiz, row, notice):
    results = graded(quiz, f"sheet,student,1a,1b,2\nH9D6JT,,{RIGHT}\n\n{row}\n")
    assert [(each.code, each.score) for each in results.sheets] == [("H9D6JT", 5)]
    assert results.notices[0].startswith("a.csv, row 4: ")
    assert notice in results.notices[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header row"),
        (f"H9D6JT,{RIGHT}\n", "no header row"),
        ("sheet,1a,1a\n", "both question 1a"),
        ('sheet,1a\nH9D6JT,"0.7\nQRM9PC,1\n', "row 2: a cell opens"),
        ("sheet,1a\n\0\0", "not a table"),
    ],
)
def test_refusals(quiz, text, message):
    with pytest.raises(quizgen.QuizgenError, match=message):
        graded(quiz, text)


def test_the_last_submission_can_count(quiz):
    assert graded(quiz, f"sheet,1a,1b,2\nH9D6JT,9,9,9\nH9D6JT,{RIGHT}", keep="last").sheets[0].score == 5


def test_a_folder_with_shared_out_questions_and_a_bad_file(quiz):
    Path("in/deeper").mkdir(parents=True)
    Path("in/one.csv").write_text("sheet,1a,1b\nH9D6JT,0.754,0.601")
    Path("in/deeper/two.tsv").write_text("sheet\t2\t3\t4a\t4b\nH9D6JT\t57.7")
    Path("in/bad.csv").write_text("hello")
    results = quizgen.grade(quizgen.load(quiz), "in")
    assert results.sheets[0].score == 5
    assert [each.partition(":")[0] for each in results.notices] == [str(Path("in/bad.csv"))]


def test_namesakes_are_not_guessed():
    quiz_set = quizgen.generate("quiz.yaml", roster=["A B", "A B"], seed=1)
    results = quizgen.grade(quiz_set, {"a b": {"2": "1"}})
    assert not results.sheets
    assert "more than one sheet" in results.notices[0]


@pytest.mark.parametrize(
    ("settings", "cell", "status", "reason"),
    [
        *(
            ("{answer: 0.5}", each, "unreadable", "date")
            for each in (
                datetime.date(2026, 1, 2),
                "2-Jan",
                "Jan-02",
                "1/2/2026",
                "01.02.26",
                "02. Feb",
                "3:01:00",
            )
        ),
        ("{answer: 3}", datetime.time(3, 1), "unreadable", "date"),
        ("{answer: 3}", "3:01", "correct", None),
        ("{answer: 0.5}", "1/2", "correct", None),
        ("{type: text, answer: May 5}", "May 5", "correct", None),
        ("{answer: 0.3, exact: true}", 0.1 + 0.2, "correct", None),
        ("{type: integer, answer: 12}", 12, "correct", None),
        ("{answer: 25, unit: '%'}", 0.25, "unreadable", "spreadsheet"),
        ("{answer: 0.5, decimals: 2, form: rounded}", 0.5, "unreadable", "spreadsheet"),
        ("{answer: -0.5}", "'-1/2", "correct", None),
    ],
)
def test_what_a_spreadsheet_does(settings, cell, status, reason):
    results = quizgen.grade(one_part(settings), workbook([["name", "1a", "1b"], ["A", cell, 1]]))
    verdict = results.sheets[0].answers[0].verdict
    assert (verdict.status, verdict.reason) == (status, reason)


def test_a_cell_with_an_error_is_not_blank():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["name", "1a"])
        sheet.write(1, 0, "A")
        sheet.write_formula(1, 1, "=-x", None, "#NAME?")
    answer = quizgen.grade(one_part("{answer: 1}"), "a.xlsx").sheets[0].answers[0]
    assert (answer.response, answer.verdict.status) == ("#NAME?", "unreadable")


def test_a_far_cell_is_refused_before_it_fills_the_memory():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "sheet")
        sheet.write(1_000_000, 16_000, "stray")
    with pytest.raises(quizgen.QuizgenError, match="limit"):
        quizgen.grade(one_part("{answer: 1}"), "a.xlsx")


@pytest.mark.parametrize(
    ("own", "others", "status"),
    [("0,5", "0.5", "correct"), ("0.5", "0,5", "wrong"), ("1", "0,5", "correct"), ("1", "1", "unreadable")],
)
def test_the_decimal_mark_is_the_students_and_then_the_files(own, others, status):
    Path("a.csv").write_text(f"name;1a;1b\nA;1,280;{own}\nB;{others};{others}\n")
    assert quizgen.grade(one_part("{answer: 1.28}"), "a.csv").sheets[0].answers[0].verdict.status == status


def test_an_unfilled_row_is_absent_but_an_empty_form_is_zero(quiz):
    assert not graded(quiz, "sheet,1a\nH9D6JT,\n").present
    assert graded(quiz, "Timestamp,sheet,1a\n9:00,H9D6JT,\n").present[0].score == 0


def test_the_number_of_a_forms_response_is_no_students_id(quiz):
    with pytest.raises(quizgen.QuizgenError, match="whose answers"):
        graded(quiz, "ID,Inizio,Fine,Nome,1a\n5202,2/7/20 11:00:22,2/7/20 11:09:00,,0.754\n")


def test_an_empty_form_is_zero_in_any_language(quiz):
    assert graded(quiz, "Tijdstempel,sheet,1a\n9-3-2026 10:21:00,H9D6JT,\n").present[0].score == 0


def test_joined_files_each_keep_their_own_header(quiz):
    text = (
        "sheet,1a,1b\nH9D6JT,0.754,0.601\nSheet,2,1b,1a\nQRM9PC,57.0,0.701,0.587\n"
        "sheet,1a,1b\nWJ6WTY,0.351,0.413\n"
    )
    assert [each.score for each in graded(quiz, text).sheets] == [4, 5, 4]


def test_a_code_that_fits_nobody_in_its_row_is_not_graded(quiz):
    results = graded(quiz, "sheet,name,email,1a\nH9D6JT,Student 02,student03@example.edu,0.754\n")
    assert not results.sheets
    assert "is not that of" in results.notices[0]


def test_an_unknown_choice_of_submission_is_refused(quiz):
    with pytest.raises(quizgen.QuizgenError, match="first"):
        graded(quiz, "sheet,1a\n", keep="best")


@pytest.mark.parametrize(("name", "codes"), [("Somebody Else", []), ("S. 01", ["H9D6JT"]), ("", ["H9D6JT"])])
def test_an_id_beside_a_strangers_name_is_not_graded(quiz, name, codes):
    assert [each.code for each in graded(quiz, f"name,id,1a\n{name},7301,0.754\n").sheets] == codes


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_key_in_a_folder_of_answers_earns_nobody_a_mark(run, quiz, ending):
    run("export", quiz, "-o", f"in/key.{ending}", "--what", "key")
    assert len(run("grade", quiz, "in", "--json").scores) == 12
    Path("in/keyed.csv").write_text(f"sheet,1a,1b,2\nH9D6JT,{RIGHT}\nQRM9PC,9,9,9\n")
    done = run("grade", quiz, "in", "--json")
    assert done.scores == {"Student 01": 5, "Student 02": 0}
    assert "is the key" in done.err


def test_a_numeric_type_from_outside_shows_the_decimal_mark_too(monkeypatch, make_set, grade):
    monkeypatch.setitem(ANSWER_TYPES, "hours", type("HoursType", (ANSWER_TYPES["number"],), {}))
    make_set(
        template="question: Keys are 1.5 and 1.28.\nparts:\n"
        "  a: {ask: First, type: hours, answer: 1.5, decimals: 1}\n"
        "  b: {ask: Second, type: hours, answer: 1.28, decimals: 3}\n"
    )
    done = grade(header="student;1a;1b", a="Student 1;1,5;1,280\nStudent 2;1.5;1,280")
    assert done.scores == {"Student 1": 2, "Student 2": 1}
