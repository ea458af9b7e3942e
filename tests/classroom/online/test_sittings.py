from datetime import UTC, datetime

import pytest
from web_class import WebClass

import quizgen
from quizgen.classroom.online import sittings as rules
from quizgen.classroom.online.homework import check_question
from quizgen.classroom.online.sittings import Closed
from quizgen.errors import QuizgenError
from quizgen.store.facts import SingleAnswer

EXAM = "opens: 2030-03-09 09:00 UTC\ndue: 2030-03-09 11:00 UTC\nminutes: 40\n"


def at(hour, minute=0, second=0):
    return datetime(2030, 3, 9, hour, minute, second, tzinfo=UTC).timestamp()


@pytest.fixture
def make(tmp_path):
    return lambda settings="": WebClass(tmp_path, settings, sections="[rate.yaml]")


def is_taken(week, now, student=0):
    try:
        week.sittings.save(week.codes[student], [SingleAnswer("1a", str(now))], now)
    except Closed:
        assert week.saved(student).get("1a") != str(now)
        return False
    return week.saved(student)["1a"] == str(now)


def test_the_clock_runs_from_the_start(make):
    week = make(EXAM)
    code, sittings = week.codes[0], week.sittings
    sittings.start(code, at(8, 59, 59))
    assert sittings.of(code).stage(at(8, 59, 59)) == "early"
    assert not is_taken(week, at(9, 5))
    sittings.start(code, at(9, 10))
    sittings.start(code, at(9, 30))
    assert sittings.of(code).ends == at(9, 50)
    assert is_taken(week, at(9, 49, 59)) and is_taken(week, at(9, 50, 4))
    assert not is_taken(week, at(9, 50, 5))


def test_a_late_start_ends_at_the_deadline(make):
    week = make(EXAM)
    week.sittings.start(week.codes[0], at(10, 50))
    week.sittings.start(week.codes[1], at(11))
    assert week.sittings.of(week.codes[0]).ends == at(11)
    assert not is_taken(week, at(11, 0, 1), 1)


def test_extra_time_lengthens_the_clock_and_the_deadline(make):
    week = make(EXAM + "extra_time: {Student 01: 25%, s2@example.edu: 15}")
    assert [(sitting.minutes, sitting.due) for _, sitting in week.sittings.all()] == [
        (50, at(11, 10)),
        (55, at(11, 15)),
        (40, at(11)),
    ]


def test_extra_time_for_someone_unknown_is_refused(make, tmp_path):
    quiz_set = quizgen.load(make(EXAM + "extra_time: {Student 77: 5}").path)
    with pytest.raises(QuizgenError, match=r'extra_time.*"Student 77" is unknown'):
        quizgen.export_set(quiz_set, tmp_path / "links.csv", what="links", url="https://quiz.example.edu")


@pytest.mark.parametrize(
    "settings",
    [
        "extra_time: {A: 25%}",
        "extra_time: {A: -5}",
        "tries: 0",
        "opens: soon",
        "opens: 2030-03-10\ndue: 2030-03-09",
    ],
)
def test_bad_settings_are_refused_with_their_line(make, settings):
    with pytest.raises(QuizgenError, match=r"exam\.yaml:3"):
        make(settings)


def test_a_date_alone_opens_at_its_start(make):
    week = make("opens: 2030-03-09 UTC\ndue: 2030-03-09 UTC")
    sitting = week.sittings.of(week.codes[0])
    assert (sitting.opens, sitting.due) == (at(0), at(23, 59, 59))


def test_extensions_and_reopening(make):
    week = make(EXAM)
    code, sittings = week.codes[0], week.sittings
    sittings.start(code, at(9))
    sittings.extend(code, minutes=30)
    sittings.extend(code, minutes=10)
    sittings.extend(None, minutes=5)
    assert is_taken(week, at(9, 54)) and not is_taken(week, at(9, 56))
    sittings.hand_in(code, at(9, 20))
    assert not is_taken(week, at(9, 21))
    sittings.reopen(code)
    assert is_taken(week, at(9, 22))
    sittings.extend(week.codes[1], due=datetime.fromtimestamp(at(15), UTC))
    assert [sittings.of(other).stage(at(14)) for other in week.codes] == ["over", "ready", "over"]
    for minutes in (None, -1, float("nan")):
        with pytest.raises(QuizgenError):
            sittings.extend(code, minutes)


def test_release_holds_back_those_still_at_work(make):
    week = make(EXAM + "extra_time: {Student 02: 30}")
    quiz_set = quizgen.load(week.path)
    [make_up] = quizgen.enrol(quiz_set, make_ups=["Student 03"])
    quizgen.save(quiz_set, week.path, force=True)
    week.sittings.start(week.codes[0], at(9))
    held = week.sittings.release(at(11, 5)).held_back
    assert [sheet.code for sheet in held] == [week.codes[1], make_up.code]
    assert [week.sittings.show_keys(code) for code in (*week.codes, make_up.code)] == [
        True,
        False,
        True,
        False,
    ]


def test_release_does_not_stop_a_running_clock(make):
    week = make(EXAM)
    week.sittings.start(week.codes[0], at(9))
    week.sittings.release(at(9, 10))
    assert is_taken(week, at(9, 11)) and not week.sittings.show_keys(week.codes[0])


def test_a_sheet_whose_keys_were_seen_never_opens_again(make):
    week = make()
    week.sittings.release()
    assert not is_taken(week, 1, 1)
    week.sittings.show_keys(week.codes[0])
    week.sittings.withdraw_release()
    assert is_taken(week, 2, 1) and not is_taken(week, 2)
    assert not week.sittings.show_keys(week.codes[0])
    with pytest.raises(QuizgenError, match="has seen the keys"):
        week.sittings.extend(week.codes[0], minutes=5)


def test_one_sheet_cannot_fill_the_disk(make, monkeypatch):
    monkeypatch.setattr(rules, "MOST_STORED", 300)
    week = make()
    assert [is_taken(week, now) for now in (1, 2, 3)] == [True, True, False]


def test_a_failed_write_leaves_no_trace(make):
    week = make()
    sittings = week.sittings
    with pytest.raises(ValueError), sittings.together():
        sittings.save(week.codes[0], [SingleAnswer("1a", "1")], 1)
        raise ValueError
    assert sittings.of(week.codes[0]).answers == {}


def check(week, **answers):
    """Save answers to parts a and b, check them, and give each part's verdict and tries left."""
    code, sittings, quiz_set = week.codes[0], week.sittings, week.online.saved.quiz_set
    sitting = sittings.save(code, [SingleAnswer(f"1{part}", text) for part, text in answers.items()], 1)
    variant = quiz_set.variant(quiz_set.sheets[0].questions[0])
    sittings.keep_checks(code, list(check_question(variant, ["1a", "1b"], sitting)), 1)
    sitting = sittings.of(code)
    return [
        (getattr(sitting.last_check(label), "status", None), sitting.tries_left(label))
        for label in ("1a", "1b")
    ]


def test_homework_counts_only_tries_that_are_new_and_readable(make):
    week = make("tries: 2")
    assert check(week, a="2 +") == [(None, 2), (None, 2)]
    assert check(week, a="0.9") == check(week) == [("wrong", 1), (None, 2)]
    assert check(week, a="0.8") == check(week, a=f"{week.rate():.4f}") == [("wrong", 0), (None, 2)]
    assert week.saved() == {"1a": "0.8"}


@pytest.mark.parametrize("tries", [1, 2])
def test_a_try_that_followed_from_a_wrong_answer_is_given_back(make, tries):
    week = make("tries: 2")
    if tries == 1:
        check(week, b="1")
    assert check(week, a="0.5", b="3959.50") == [("wrong", 1), ("correct", tries - 1)]
    assert check(week, a=f"{week.rate():.4f}") == [("correct", 0), (None, tries)]
    assert check(week, b=f"{7919 * week.rate():.2f}") == [("correct", 0), ("correct", tries - 1)]


def test_homework_does_not_judge_an_answer_with_two_readings(make):
    week = make("tries: 2")
    right = f"{7919 * week.rate():.2f}"
    # Of each pair, one reading or neither is right. Nothing may tell which.
    for cost in (f"{right}*1,000/1000", f"{right}*1,000", "5*1,000"):
        assert check(week, b=cost) == [(None, 2), (None, 2)]


def test_a_wrong_answer_that_looks_like_a_date_costs_a_try(make):
    assert check(make("tries: 2"), a="3/2/12") == [("wrong", 1), (None, 2)]


def test_a_corrected_key_gives_back_the_tries_at_its_part(make):
    week = make("tries: 1")
    rate, cost = f"{week.rate():.4f}", f"{7919 * week.rate():.2f}"
    assert check(week, a=rate, b=cost) == [("correct", 0), ("correct", 0)]
    template = week.path.with_name("rate.yaml")
    template.write_text(template.read_text().replace("7919 * rate", "8000 * rate"))
    with quizgen.Classroom(week.path) as classroom:
        classroom.rekey()
    assert check(week, b=f"{8000 * week.rate():.2f}") == [("correct", 0), ("correct", 0)]
    assert week.saved() == {"1a": rate, "1b": f"{8000 * week.rate():.2f}"}
