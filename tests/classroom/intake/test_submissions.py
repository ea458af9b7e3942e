"""Which of two submissions counts. The whole one earns 3, and the partial one 1."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

import quizgen
from quizgen.classroom.intake.timestamps import read_timestamps

HEADER = "Timestamp,student,1a,1b,1c"
WHOLE, PARTIAL = "Student 1,1.5,2.5,3.5", "Student 1,1.5,,"
DUE = "2026-03-09 17:00 +01:00"


def doubts():
    return quizgen.Classroom("q.json").grade().doubts


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("3/9/2026 9:59:00", "3/9/2026 10:21:00"),
        ("2026/03/09 11:49:31 AM GMT+8", "2026/03/09 1:05:00 PM GMT+8"),
        ("2026/03/09 12:10:00 AM EST", "2026/03/09 1:05:00 AM EST"),
        ("2026-03-09T12:00:00+02:00", "2026-03-09T11:00:00Z"),
        ("28 February 2026 11:00 PM", "Sunday, 1 March 2026, 8:00 AM"),
        ("Feb 28, 2026 23:00:00", "01-Mar-2026 08:00:00"),
        ("46090.4", "2026-03-09 09:37"),  # day 46090 is 9 March 2026, and 0.4 of it is 9:36
        ("28.02.26 23:00", "01.03.26 08:00"),
        ("2/28/2026 23:00", "3/1/2026 8:00"),
        ("28/2/2026 23:00", "1/3/2026 8:00"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_later_counts_in_either_order(codes, grade, earlier, later, order):
    rows = [f'"{earlier}",{PARTIAL}', f'"{later}",{WHOLE}'][::order]
    assert grade(header=HEADER, form="\n".join(rows)).scores == {"Student 1": 3}
    assert not doubts()


@pytest.mark.parametrize(
    ("first", "second"),
    [("", ""), ("2/3/2026 9:00", "3/2/2026 9:00"), ("soon", "3/2/2026 9:00"), ("3/2/2026 9:00",) * 2],
)
def test_where_time_leaves_doubt_a_person_decides(run, codes, grade, first, second):
    assert grade(header=HEADER, form=f"{first},{PARTIAL}\n{second},{WHOLE}").scores == {"Student 1": 1}
    assert "in doubt for 1 submission" in run("grade", "q.json").out
    assert "form.csv, row 3" in run("mark", "q.json", typed=["7", "2"]).out
    assert grade().scores == {"Student 1": 3}
    assert not doubts()


def test_a_choice_ends_the_doubt_among_the_others_too(run, codes, grade):
    grade(a=f"{PARTIAL}\nStudent 1,9.9,,\n{WHOLE}")
    run("mark", "q.json", "Student 1", "--submission", 3)
    assert grade().scores == {"Student 1": 3}
    assert not doubts()


def test_timestamps_may_stand_last(codes, grade):
    rows = f"{PARTIAL},2026-03-09 10:00\n{WHOLE},2026-03-09 11:00"
    assert grade(header="student,1a,1b,1c,Submitted at", a=rows).scores == {"Student 1": 3}


def test_two_alike_leave_no_doubt(codes, grade):
    grade(a=WHOLE, b=WHOLE)
    assert not doubts()


def test_a_microsoft_form_goes_by_its_completion_time(codes, grade):
    rows = f"1,3/19/26 10:00:00,3/19/26 10:50:00,{WHOLE}\n2,3/19/26 10:10:00,3/19/26 10:20:00,{PARTIAL}"
    assert grade(header="ID,Start time,Completion time,Name,1a,1b,1c", form=rows).scores == {"Student 1": 3}


def test_keep_overrules_the_timestamps_until_it_is_ended(codes, grade):
    rows = f"2026-03-09 10:00,{PARTIAL}\n2026-03-09 11:00,{WHOLE}"
    assert grade("--keep", "first", header=HEADER, form=rows).scores == grade().scores == {"Student 1": 1}
    assert grade("--keep", "latest").scores == {"Student 1": 3}


@pytest.mark.parametrize(
    ("stamp", "late"),
    [
        ("2026-03-09 17:00:00", False),
        ("2026-03-09 17:00:01", True),
        ("3/9/2026 16:59:00", False),
        ("9/3/2026 17:01:00", True),
        ("2026-03-09T16:30:00Z", True),
        ("2026/03/09 11:30:00 PM GMT+8", False),
    ],
)
def test_a_late_one_is_marked_late_and_displaces_nothing(run, make_set, grade, stamp, late):
    make_set(DUE)
    rows = f"2026-03-09 10:00,{PARTIAL}\n{stamp},{WHOLE}\n{stamp},Student 2,1.5,2.5,3.5"
    done = grade("-o", "g.csv", header=HEADER, form=rows)
    assert done.scores == {"Student 1": 1 if late else 3, "Student 2": 3}
    assert [sheet.get("late", False) for sheet in done.data["sheets"]] == [False, late]
    assert (",late," in Path("g.csv").read_text().splitlines()[2]) == late
    run("mark", "q.json", "Student 1", "--submission", 2)
    assert grade().data["sheets"][0].get("late", False) == late


def test_a_time_that_cannot_be_read_is_not_called_late(make_set, grade):
    make_set(DUE)
    done = grade(header=HEADER, form=f"Monday,{WHOLE}")
    assert "not clear" in done.err
    assert "late" not in done.data["sheets"][0]


@pytest.mark.parametrize(
    "files",
    [
        {"again": f"2026-03-09 11:00,{WHOLE}"},
        {"form": f"2026-03-09 10:00,{PARTIAL}\n2026-03-09 11:00,{WHOLE}"},
        {"form": f"2026-03-09 11:00,{WHOLE}"},
    ],
)
def test_one_after_the_feedback_displaces_nothing(codes, grade, files):
    grade(
        "--keep",
        "last",
        "--feedback",
        "back",
        "--format",
        "html",
        header=HEADER,
        form=f"2026-03-09 10:00,{PARTIAL}",
    )
    for other in ("9", "1.5"):
        with_another = {name: f"{rows}\n2026-03-09 12:00,Student 2,{other},," for name, rows in files.items()}
        done = grade(header=HEADER, **with_another)
        assert done.scores == {"Student 1": 1, "Student 2": other == "1.5"}
        assert "after the feedback" in done.err


def test_a_hand_in_that_changes_after_the_feedback_is_a_new_submission(run, codes, grade):
    run("export", "q.json", "-o", "h.json", "--what", "handout", "--sheet", codes[0])
    run("take", "h.json", typed=["1.5", "9", "9"])
    grade("h-answers.csv", "--feedback", "back", "--format", "html")
    run("take", "h.json", typed=["", "2.5", "3.5"])
    assert grade().scores == {"Student 1": 1}


def test_a_teachers_edit_after_the_feedback_counts_and_is_told(codes, grade):
    grade("--feedback", "back", "--format", "html", a=PARTIAL)
    done = grade(a=WHOLE)
    assert done.scores == {"Student 1": 3}
    assert "edited after" in done.err


def test_one_date_of_a_table_settles_the_order_of_the_others():
    times = read_timestamps(["1/2/2026 9:00 UTC", "1/13/2026 9:00 UTC", "31/31/2026 9:00"], None)
    assert times["1/2/2026 9:00 UTC"] == (datetime(2026, 1, 2, 9, tzinfo=UTC).timestamp(),)
    assert times["31/31/2026 9:00"] == ()


@pytest.mark.parametrize(
    ("first", "second", "score"), [("S1", "other", 3), ("other", "s1", 0), ("one", "other", 3)]
)
def test_a_later_row_from_another_address_waits_for_a_person(run, codes, grade, first, second, score):
    rows = (
        f"2027-03-09 10:00,{first}@example.edu,{codes[0]},1.5,2.5,3.5\n"
        f"2027-03-09 11:00,{second}@example.edu,{codes[0]},0,0,0"
    )
    done = grade(header="Timestamp,Email Address,Sheet code,1a,1b,1c", a=rows)
    assert done.scores == {"Student 1": score}
    assert "different addresses" in done.err
    assert "in doubt for 1 submission" in run("grade", "q.json").out


@pytest.mark.parametrize(("zone", "late", "unclear"), [("+05:30", True, False), ("-05:00", False, True)])
def test_a_name_of_several_zones_is_read_only_if_the_due_time_is_in_one(make_set, grade, zone, late, unclear):
    make_set(due=f"2027-03-09 17:00{zone}")
    done = grade(header="Timestamp,student,1a,1b,1c", a="2027/03/09 9:00:00 PM IST,Student 1,1.5,2.5,3.5")
    assert done.data["sheets"][0].get("late", False) == late
    assert ("not clear" in done.err) == unclear


@pytest.mark.parametrize(
    ("second", "options", "score"),
    [(",2.5,3.5", [], 3), (",2.5,3.5", ["--keep", "last"], 2), ("9,2.5,3.5", [], 1)],
)
def test_two_markers_fill_in_their_own_columns_of_the_blank_file(codes, grade, second, options, score):
    done = grade(*options, a="Student 1,1.5,,", b=f"Student 1,{second}")
    assert done.scores == {"Student 1": score}
    assert bool(done.data["notices"]) == (score < 3)
