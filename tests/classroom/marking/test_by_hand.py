"""The walk, score tables, keying in and an answer's history."""

from pathlib import Path

import pytest

import quizgen
from quizgen.classroom.marking.keying_in import KeyedSheet
from quizgen.classroom.marking.walk import Walk

ESSAYS = """question: Coffee drinkers live longer.
parts:
  why: {ask: Why is that no proof?, type: manual, points: 6, rubric: [Names a confounder., Randomises.]}
  how: {ask: Describe a study., type: manual, points: 2}
  n: {ask: Half of 3?, answer: 1.5, decimals: 1}
"""
ROWS = "Student 1,Age.,Toss a coin.,1.5\nStudent 2,Wealth.,Ask them.,1.5 or 2\nStudent 3,Luck.,,1.5"


@pytest.fixture
def essays(make_set, grade):
    codes = make_set(template=ESSAYS)
    grade(a=ROWS)
    return codes


def column(grade, label, field="points"):
    answers = (answer for sheet in grade().data["sheets"] for answer in sheet["answers"])
    return [answer.get(field) for answer in answers if answer["question"] == label]


def test_the_walk_goes_a_part_at_a_time(run, essays, grade):
    done = run("mark", "q.json", typed=["6", "7", "3 Say more.", "#9", "#1", "50%", "1,5 #", "= ((", "= 1.5"])
    shown = " ".join(done.out.split())
    order = [
        shown.index(f"Answer: {text}")
        for text in ("Age.", "Wealth.", "Luck.", "Toss a", "Ask them.", "1.5 or")
    ]
    assert order == sorted(order)
    assert all(
        text in shown for text in ("Coffee drinkers", "Names a confounder.", "#1 Say more. (3 points)")
    )
    assert "nothing is left" in done.err
    assert [column(grade, label) for label in ("1a", "1b", "1c")] == [[6, 3, 3], [1, 1.5, 0], [1, 1, 1]]
    assert column(grade, "1a", "note") == [None, "Say more.", "Say more."]
    assert "Nothing awaits" in run("mark", "q.json").err


def test_the_walk_goes_back_skips_and_resumes(run, essays, grade):
    assert "Still to settle: 2" in run("mark", "q.json", "1a", typed=["1", ":back", "2", "", ":quit"]).err
    assert column(grade, "1a", "status") == ["partial", "pending", "pending"]
    run("mark", "q.json", "1a", typed=["4", "5"])
    assert column(grade, "1a") == [2, 4, 5]


def test_names_can_be_hidden(run, essays):
    done = run("mark", "q.json", "--hide-names", typed=["1"] * 6)
    assert "Wealth." in done.out
    assert not any(secret in done.out + done.err for secret in ("Student", *essays))


def test_two_markers_pass_over_each_others_work(essays, grade):
    one, other = (Walk(quizgen.Classroom("q.json").saved, "1a") for _ in range(2))
    assert [walk.view().answer.response for walk in (one, other)] == ["Age.", "Wealth."]
    other.mark("2")
    one.mark("1")
    assert one.view().answer.response == "Luck."


def test_a_mark_is_for_the_answer_that_was_shown(essays, grade):
    walk = Walk(quizgen.Classroom("q.json").saved, "1a")
    assert walk.view().answer.response == "Age."
    grade(a=ROWS.replace("Age.", "No idea."))
    with pytest.raises(quizgen.QuizgenError, match="answer has changed"):
        walk.mark("6")
    assert column(grade, "1a", "status")[0] == "pending"


def test_a_row_with_no_sheet_is_placed_or_left_out(run, codes, grade):
    rows = "Student 1,1.5,9,9\nStudnet 2,1.5,2.5,9\nTest,1.5,2.5,3.5"
    grade(a=rows)
    run("mark", "q.json", typed=["Nobody", "Student 3", ":back", "Student 2", ":none"])
    done = grade(a=f"Student 4,9.9,9,9.9\n{rows}")
    assert done.scores == {"Student 1": 1, "Student 2": 2, "Student 4": 0}
    assert not done.err


@pytest.mark.parametrize(
    ("table", "part"),
    [
        ("student,1a,1b\nStudent 1,6,\nStudent 2,50%,\nStudent 3,,", []),
        ("Marks\n\nid;question;score;note\n7001;1(a);6,0;\n7002;Q1a;3;Half.", []),
        ("email,answer,points,comment\ns1@example.edu,Age.,6,\ns2@example.edu,Wealth.,3,Half.", ["1a"]),
        ("student,question,answer,score\nStudent 1,1a,Age.,6\nStudent 2,1a,Wealth.,3", []),
        ("student,1a,1b\nStudent 1,6,2\nStudent 2,3,2", ["1a"]),
    ],
)
def test_scores_from_a_table(run, essays, grade, table, part):
    Path("s.csv").write_text(table)
    assert "Set 2 marks" in run("mark", "q.json", *part, "--from", "s.csv").err
    assert column(grade, "1a") == [6, 3, 0]
    assert column(grade, "1b", "status") == ["pending", "pending", "blank"]


@pytest.mark.parametrize(
    "row",
    [
        "Student 2,1a,7,",
        "Nobody,1a,1,",
        "Student 2,1,1,",
        "Student 1,1a,5,",
        "Student 2,1a,1,5",
        "Student 2,1a,x,",
    ],
)
def test_one_bad_row_sets_no_mark(run, essays, grade, row):
    Path("s.csv").write_text(f"student,question,score,note\nStudent 1,1a,6,\n{row}\n")
    assert "s.csv, row 3" in run("mark", "q.json", "--from", "s.csv", status=2).err
    assert column(grade, "1a") == [0, 0, 0]


def test_keying_in_asks_for_a_score_and_enter_leaves_it_to_settle(run, essays):
    done = run("grade", "q.json", "--sheet", essays[3], "--json", typed=["9", "4", "", "1.5"])
    assert "Names a confounder." in done.err
    answers = [
        (answer["response"], answer["status"], answer["points"])
        for answer in done.data["sheets"][0]["answers"]
    ]
    assert answers == [("", "partial", 4), ("", "pending", 0), ("1.5", "correct", 1)]
    assert "(on paper)" in run("mark", "q.json", "1b", typed=["", "", "2"]).out
    assert quizgen.Classroom("q.json").marked("Student 4").score == 7


def test_enter_blanks_nothing_that_another_marker_or_a_file_brings(run, codes, grade):
    slow = quizgen.Classroom("q.json")
    keyed = KeyedSheet(slow.saved, slow.find("Student 1"))
    assert keyed.load() == {}
    run("grade", "q.json", "--sheet", "Student 1", typed=["1.5"])
    keyed.save({}, ["1a", "1b"])
    assert grade(a="Student 1,9.9,2.5,3.5").scores == {"Student 1": 3}


def test_the_history_has_each_step_and_who_took_it(run, codes, grade):
    grade(a="Student 1,1.4,2.5,3.5")
    grade(a="Student 1,1.4,2.5,9")
    grade(a="Student 1,1.6,2.5,9")
    run("mark", "q.json", "Student 1", "1a", "--score", "0.5", "--by", "Marker 1")
    run("mark", "q.json", "Student 1", "1a", "--clear", "--by", "Marker 2")
    run("rekey", "q.json", "--void", "1a")
    events = quizgen.Classroom("q.json").history("Student 1", "1a")
    assert [event.what for event in events] == [
        'Received "1.4" in a.csv, row 2.',
        "By the key: wrong, 0 points.",
        'Edited to "1.6" in a.csv, row 2.',
        "Hand mark (set by hand): 0.5 points.",
        "Hand mark (set by hand): taken back.",
        "Made void.",
    ]
    assert [event.who for event in events[3:5]] == ["Marker 1", "Marker 2"]
