import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

from quizgen.practice.schedule import review
from quizgen.store.history import History
from quizgen.store.history_schema import TABLES


def test_progress_in_json_and_in_words(quizgen):
    for seed in (1, 2):
        quizgen(f"practice sums/two-steps -n 1 --seed {seed}", "0.6", "0.6", "6/13")
    quizgen("practice sums/product -n 1", "1280")
    quizgen("practice ideas/pick -n 1", "b")
    data, today = quizgen("progress sums ideas --json").json(), date.today()
    assert (data["answers"], data["problems_done"], data["streak"]) == (8, 4, 1)
    assert [
        (each["topic"], each["seen"], each["problems"], each["first_try"]) for each in data["topics"]
    ] == [
        ("ideas", 1, 4, 1),
        ("sums", 2, 3, 1 / 3),
    ]
    assert [(each["day"], sorted(each["problems"])) for each in data["due"]] == [
        (str(today + timedelta(1)), ["sums/two-steps"]),
        (str(today + timedelta(4)), ["ideas/pick", "sums/product"]),
    ]
    assert data["trend"] == [{"until": str(today), "problems": 4, "first_try": 0.5}]
    assert [(each["name"], each["times"]) for each in data["mistakes"]] == [("forgot-odds", 2)]
    commands = [each["command"].removeprefix("quizgen practice ") for each in data["next"]]
    assert commands == ["sums ideas --missed", "sums/two-steps -n 3", "sums"]
    printed = quizgen("progress sums ideas")
    assert all(each in printed for each in (*commands, "2 of 3 33%", "2× forgot-odds", "multiplies odds."))
    assert max(map(len, printed.splitlines())) <= 80
    assert quizgen("progress ideas --json").json()["answers"] == 1


def test_the_trend_and_the_streak(quizgen, stored):
    assert "no practice in your history yet" in quizgen("progress")
    for ago, outcome in [(1, "right"), (2, "right"), (6, "helped"), (14, "missed"), (400, "right")]:
        stored(f"INSERT INTO reviews VALUES (NULL, '{date.today() - timedelta(ago)}', 'a/b', '{outcome}')")
    data = quizgen("progress --json").json()
    assert [(week["problems"], week["first_try"]) for week in data["trend"]] == [
        (1, 0),
        (0, None),
        (3, 2 / 3),
    ]
    assert data["streak"] == 2


def test_a_renamed_template_breaks_nothing(quizgen, bank, stored):
    quizgen("practice sums/two-steps -n 1", "0.6")
    stored("UPDATE schedule SET due = '2020-01-01'")
    (bank / "sums/two-steps.yaml").rename(bank / "sums/renamed.yaml")
    assert "Nothing is due." in quizgen("practice --due --missed")
    assert "new · sums/renamed" in quizgen("practice sums")
    assert "not in the bank: 1 problem" in quizgen("progress")
    assert quizgen("progress --json").json()["not_in_bank"] == ["sums/two-steps"]


def test_export_and_reset(quizgen, stored, tmp_path):
    quizgen("practice sums/product --timed", "1280")
    export = f"progress --export {tmp_path}/mine.json"
    quizgen(export)
    data = json.loads((tmp_path / "mine.json").read_text())
    assert data["format"] == 2 and [each["response"] for each in data["answers"]] == ["1280"]
    assert "already exists" in quizgen(f"{export} --reset", "yes", status=2)
    for reply in ([], ["no"]):
        assert "Nothing was deleted" in quizgen("progress --reset", *reply, status=2)
    assert stored("SELECT count(*) FROM answers") == [(1,)]
    quizgen("progress --reset", "yes")
    assert not any(stored(f"SELECT * FROM {table}") for table in TABLES)


def test_a_newer_file_is_refused(quizgen, stored):
    quizgen("practice sums/product -n 1", "1280")
    stored("PRAGMA user_version = 99")
    for command in ("practice", "progress", "progress --reset --force"):
        assert "from a newer quizgen" in quizgen(command, status=2)


def test_other_threads_can_use_an_open_history(home):
    with closing(History(home)) as history, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: review(history, f"a/{number}", "right"), range(12)))
        assert len(history.memories()) == len(history.reviews()) == 12


def test_a_damaged_history_is_named_and_left_as_it_is(quizgen, home):
    home.mkdir()
    (home / "history.sqlite").write_text("not a database")
    assert "history.sqlite: the history is damaged" in quizgen("practice", status=2)
    assert (home / "history.sqlite").read_text() == "not a database"


def test_a_data_folder_that_cannot_be_made(quizgen, home):
    home.write_text("")
    assert "QUIZGEN_HOME" in quizgen("practice", status=2)


def test_runs_at_once_lose_nothing(stored, tmp_path):
    command = [sys.executable, "-m", "quizgen", "practice", "sums/product", "-n", "25"]
    (tmp_path / "typed").write_text("1280\n" * 25)
    runs = []
    for _ in range(3):
        with (tmp_path / "typed").open() as typed:
            runs.append(subprocess.Popen(command, stdin=typed, stdout=subprocess.DEVNULL))
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert stored("SELECT count(*) FROM answers") == stored("SELECT count(*) FROM reviews") == [(75,)]
    assert stored("PRAGMA integrity_check") == [("ok",)]
