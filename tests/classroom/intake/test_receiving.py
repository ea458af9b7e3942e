"""Files that come, change and go."""

import os
import random
from pathlib import Path

import pytest

import quizgen

RIGHT = "1.5,2.5,3.5"


def test_a_late_file_and_a_typed_sheet_join_the_first(run, codes, grade):
    run("grade", "q.json", "--sheet", codes[2], typed=["1.5", "9", "9"])
    assert grade(a=f"Student 1,{RIGHT}").scores == {"Student 1": 3, "Student 3": 1}
    assert grade(late="Student 2,1.5,2.5,9").scores == {"Student 1": 3, "Student 2": 2, "Student 3": 1}


def test_an_edited_file_replaces_its_own_rows_and_a_deleted_one_counts(codes, grade):
    grade(a=f"Student 1,9,9,9\nStudent 2,{RIGHT}", b=f"Student 3,{RIGHT}")
    Path("b.csv").unlink()
    done = grade(a=f"Student 4,1.5,9,9\nStudent 1,{RIGHT}")
    assert done.scores == {"Student 1": 3, "Student 3": 3, "Student 4": 1}
    assert done.data["notices"] == [f"a.csv: no longer has answers for {codes[1]}, so those are withdrawn."]


@pytest.mark.parametrize("content", ["", "student,1a\nNobody,1.5\n", "\0"])
def test_a_file_that_is_spoilt_later_keeps_its_answers(codes, grade, content):
    grade(a=f"Student 1,{RIGHT}")
    Path("a.csv").write_text(content)
    done = grade()
    assert done.scores == {"Student 1": 3}
    assert "still counts" in done.err


def test_a_renamed_file_is_still_one_file(codes, grade):
    grade(a="Student 1,9,9,9")
    Path("a.csv").rename("b.csv")
    assert not grade("b.csv").err
    assert grade(b=f"Student 1,{RIGHT}").scores == {"Student 1": 3}


def test_a_forgotten_file_stays_out_until_it_is_named(run, codes, grade):
    Path("in").mkdir()
    for number in (1, 2):
        Path(f"in/{number}.csv").write_text(f"student,1a,1b,1c\nStudent {number},{RIGHT}\n")
    grade("in")
    assert grade("--forget", "in/1.csv", "--dry-run").scores == {"Student 2": 3}
    assert len(grade().scores) == 2
    grade("--forget", "in/1.csv")
    assert grade("in").scores == {"Student 2": 3}
    assert len(grade("in/1.csv").scores) == 2
    assert grade("--forget", "in").scores == {}
    assert "is not in the record" in grade("--forget", "in", status=2).err
    assert len(grade("in").scores) == 2
    assert "Withdrew in/1.csv, row 2." in run("mark", "q.json", "Student 1", "1a").out.replace(os.sep, "/")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_key_under_any_name_is_graded_and_never_kept(run, codes, grade, ending):
    grade(a="Student 1,1.5,9,9")
    run("export", "q.json", "-o", f"answers.{ending}", "--what", "key")
    assert list(grade(f"answers.{ending}").scores.values()) == [3] * 4
    assert grade().scores == {"Student 1": 1}
    assert grade(f"answers.{ending}", "a.csv").scores == {"Student 1": 1}


@pytest.mark.parametrize(("name", "kept"), [("key", 0), ("keyed", 2)])
def test_a_key_of_the_first_release_is_known_by_its_name(codes, grade, name, kept):
    grade(header="sheet,1a,1b,1c", **{name: f"{codes[0]},{RIGHT}\n{codes[1]},{RIGHT}"})
    assert len(quizgen.Classroom("q.json").grade().sheets) == kept


def test_a_row_of_two_students_displaces_nobody(codes, grade):
    rows = (
        f"2026-03-09 10:00,s2@example.edu,Student 2,{codes[1]},{RIGHT}\n"
        f"2026-03-09 10:05,s1@example.edu,Student 2,{codes[1]},9,9,9\n"
        f"2026-03-09 10:06,s1@example.edu,Student 2,,9,9,9"
    )
    done = grade(header="Timestamp,Email,Name,Sheet,1a,1b,1c", form=rows)
    assert done.scores == {"Student 2": 3}
    assert [notice[:27] for notice in done.data["notices"]] == [
        f"form.csv, row {n}: not graded" for n in (3, 4)
    ]


@pytest.mark.parametrize("old_style", [False, True])
def test_a_hand_in_speaks_for_its_own_sheet_only(run, codes, grade, old_style):
    run("export", "q.json", "-o", "out", "--what", "handout")
    for handout in sorted(Path("out").iterdir())[:2]:
        run("take", handout, typed=RIGHT.split(","))
    forged = next(Path("out").glob("Student-1-*.csv"))
    text = forged.read_text() + "Student 2,1a,9\nStudent 3,1a,1.5\n"
    if old_style:
        forged.write_text(text.replace(f",hand-in of {codes[0]}", ""))
    else:
        forged.rename("out/0.csv").write_text(text)
    done = grade("out")
    assert done.scores == {"Student 1": 3, "Student 2": 3}
    assert done.err.count(f"in the hand-in of {codes[0]}") == 2


def test_joined_hand_ins_each_speak_for_their_own_and_a_new_header_frees_none(codes, grade):
    hand_ins = [f"sheet,question,answer,hand-in of {code}\n{code},1a,1.5\n" for code in codes[:2]]
    Path("all.csv").write_text("".join(hand_ins) + f"sheet,1a,1b,1c\n{codes[2]},{RIGHT}\n")
    assert grade("all.csv").scores == {"Student 1": 1, "Student 2": 1}


@pytest.mark.parametrize(
    ("name", "reported"),
    [("Student 14", True), ("Somebody Else", True), ("S. 1", False), ("1, student", False)],
)
def test_a_name_that_is_not_the_sheets_is_reported(codes, grade, name, reported):
    done = grade(header="sheet,name,1a,1b,1c", a=f'{codes[0]},"{name}",{RIGHT}')
    assert (name in done.err) == reported


def test_a_strangers_later_row_does_not_displace_the_owners(codes, grade):
    rows = f"2026-03-09 10:00,{codes[0]},Student 1,{RIGHT}\n2026-03-09 10:05,{codes[0]},Student 14,9,9,9"
    assert grade(header="Timestamp,sheet,name,1a,1b,1c", a=rows).scores == {"Student 1": 3}


@pytest.fixture
def spare(run, codes):
    return run("generate", "--add", "--copies", 1, "-o", "q.json").out.split()[0]


@pytest.mark.parametrize("who", ["Student 2", "7002", "s2@example.edu"])
def test_a_spare_becomes_the_students(spare, grade, who):
    done = grade(
        "-o", "c.csv", "--layout", "canvas", header="sheet,student,1a,1b,1c", a=f"{spare},{who},{RIGHT}"
    )
    assert done.scores == {"Student 2": 3}
    assert "Student 2" not in [sheet["student"] for sheet in done.data["absent"]]
    assert Path("c.csv").read_text().splitlines()[2:] == ["Student 2,,7002,s2@example.edu,,3"]


def test_a_nameless_spare_holds_up_no_gradebook_and_can_be_given_away(run, spare, grade):
    done = grade("-o", "c.csv", "--layout", "canvas", a=f"{spare},{RIGHT}\nStudent 1,{RIGHT}")
    assert f"mark q.json {spare} --student" in done.err
    assert len(Path("c.csv").read_text().splitlines()) == 3
    run("mark", "q.json", spare, "--student", "7004")
    assert grade().scores == {"Student 1": 3, "Student 4": 3}


def test_a_spare_displaces_a_sheet_that_came_in_only_on_a_persons_word(run, codes, spare, grade):
    def counted():
        return [marked.code for marked in quizgen.Classroom("q.json").grade().present]

    rows = f"{codes[0]},Student 1,{RIGHT}\n{spare},Student 1,9,9,9"
    assert "until a person" in grade(header="sheet,name,1a,1b,1c", a=rows).err
    assert counted() == [codes[0]]
    run("mark", "q.json", spare, "--student", "Student 1")
    assert counted() == [spare]


@pytest.mark.parametrize(
    ("row", "score"),
    [
        *((row, None) for row in ("1,5,2.5", "1,5,2.5,", "1.5,2,5", "1,4,2,5", "1,4,2.5", "9,9,9,")),
        ("1,5,9", None),
        ("1.5,2.5,3.5,", 3),
        ("1,2,3", 0),
        ("1,2,3.5", 1),
    ],
)
def test_a_row_that_a_decimal_comma_has_shifted(codes, grade, row, score):
    done = grade(a=f"Student 1,{row}\nStudent 2,{RIGHT}")
    assert done.scores.get("Student 1") == score
    assert ("a.csv, row 2: not graded" in done.err) == (score is None)


def test_whole_numbers_that_end_in_a_separator_are_not_shifted(make_set, grade):
    make_set(template="question: Count.\nparts: {a: {answer: 2}, b: {answer: 30}, c: {answer: 400}}")
    assert grade(a="Student 1,2,30,400,\nStudent 2,2,31,400,").scores == {"Student 1": 3, "Student 2": 2}


@pytest.mark.parametrize("seed", range(5))
def test_the_marks_depend_on_the_files_as_they_last_were(codes, seed):
    """Each student keeps to one file, which is rewritten, deleted and forgotten at random."""
    chance, expected, classroom = random.Random(seed), {}, quizgen.Classroom("q.json")
    for _ in range(20):
        name, numbers = chance.choice([("a.csv", [1, 2]), ("b.csv", [3, 4])])
        if name in expected and chance.random() < 0.3:
            classroom.forget(name)
            del expected[name]
            results = classroom.grade()
        else:
            expected[name] = {
                f"Student {n}": chance.randint(0, 3) for n in chance.sample(numbers, chance.randint(1, 2))
            }
            rows = [
                [who, *RIGHT.split(",")[:right], *["9.9"] * (3 - right)]
                for who, right in expected[name].items()
            ]
            Path(name).write_text("\n".join(["student,1a,1b,1c", *map(",".join, rows)]))
            results = classroom.grade(name)
            if chance.random() < 0.3:
                Path(name).unlink()
        scores = {marked.student: marked.score for marked in results.sheets}
        assert scores == expected.get("a.csv", {}) | expected.get("b.csv", {})
