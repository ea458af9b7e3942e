import dataclasses
import json
import time
from datetime import UTC, datetime

import pytest

import quizgen
from quizgen.sets import set_file


@pytest.fixture
def saved(tmp_path):
    quizgen.save(quizgen.generate("odds/apply-odds-ratio", copies=2, seed=1), path := tmp_path / "s.json")
    return path


def test_a_set_is_frozen_and_enrol_still_adds_to_it(saved):
    quiz_set = quizgen.load(saved)
    with pytest.raises(dataclasses.FrozenInstanceError):
        quiz_set.seed = 2
    first = list(quiz_set.sheets)
    added = quizgen.enrol(quiz_set, roster=["Student 03"])
    quizgen.save(quiz_set, saved, force=True)
    assert quizgen.load(saved).sheets == first + added


@pytest.mark.parametrize("added", [[{"roster": ["A"]}, {"roster": ["B"]}], [{"copies": 1}] * 2])
def test_two_copies_of_a_set_add_different_codes(saved, added):
    one, other = (quizgen.enrol(quizgen.load(saved), **options)[0].code for options in added)
    assert one != other


def test_finer_working_is_stored(saved):
    data = json.loads(saved.read_text())
    data["sheets"][1]["questions"][0]["figures"] = {"odds": 6}
    saved.write_text(json.dumps(data, sort_keys=True))
    set_file.save(set_file.load(saved, lazily=True), saved)
    assert quizgen.load(saved).sheets[1].questions[0].record.figures == {"odds": 6}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(format=3), "newer quizgen"),
        (lambda data: data.pop("format"), "is not a set file"),
        (lambda data: data.update(seed="x"), "damaged"),
        (lambda data: data.update(sheets=[]), "damaged"),
        (lambda data: data.update(templates={}), "damaged"),
        (lambda data: data["sheets"].append(data["sheets"][0]), "damaged"),
        (lambda data: data["exam"]["sections"][0].update(pick=0), "damaged"),
        (lambda data: data["sheets"][1].update(questions=[]), "damaged"),
        (lambda data: data["sheets"][1]["questions"][0].update(section=1), "damaged"),
        (lambda data: data["sheets"][1]["questions"][0].update(given={"p": 1}), "damaged"),
    ],
)
def test_damage_is_named(saved, damage, message):
    damage(data := json.loads(saved.read_text()))
    saved.write_text(json.dumps(data))
    with pytest.raises(quizgen.QuizgenError, match=message):
        quizgen.load(saved)


def with_due(tmp_path, due):
    (tmp_path / "e.yaml").write_text(f"due: {due}\nsections: [odds/apply-odds-ratio]")
    quizgen.save(quizgen.generate(str(tmp_path / "e.yaml")), tmp_path / "due.json")
    return quizgen.load(tmp_path / "due.json").exam.due


@pytest.fixture
def in_new_york(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "America/New_York")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("due", "in_utc"),
    [
        ("2027-03-09 17:00", (3, 9, 22, 0)),
        ("2027-07-09 9:30", (7, 9, 13, 30)),
        ("2027-03-09", (3, 10, 4, 59, 59)),
        ("2027-03-09T17:00:00Z", (3, 9, 17, 0)),
        ("2027-03-09 17:00 +05:30", (3, 9, 11, 30)),
        ("2027-07-09 17:00 Europe/Berlin", (7, 9, 15, 0)),
    ],
)
def test_the_due_time_is_one_moment(tmp_path, in_new_york, due, in_utc):
    assert with_due(tmp_path, due) == datetime(2027, *in_utc, tzinfo=UTC)


@pytest.mark.parametrize(
    "due", ["9/3/2027", "2027-02-30", "2027-03-09 5pm", "2027-03-09 17:00 Mars/Base", "[]"]
)
def test_an_unclear_due_time_is_refused(tmp_path, due):
    with pytest.raises(quizgen.QuizgenError, match="Write it as"):
        with_due(tmp_path, due)
