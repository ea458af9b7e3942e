import csv
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

import quizgen

HOSTILE = ["=1+1", "<b>", '#read("x")', "../../up", "[red]x", "@SUM(A1)", "{{ 7*7 }}"]
QUIZGEN = [sys.executable, "-m", "quizgen"]


def test_text_stays_text(run):
    quiz_set = quizgen.generate("quiz.yaml", roster=HOSTILE, seed=1, title="=<b>")
    quizgen.save(quiz_set, "s.json")
    with open("a.csv", "w", newline="") as file:
        csv.writer(file).writerows([["student", "2", "4b"], *([each, each, "\x1b[2J"] for each in HOSTILE)])
    shown = run("grade", "s.json", "a.csv", "-o", "g.csv", "--report", "r.html", "--feedback", "pdf").out
    assert all(each in shown for each in HOSTILE)
    assert "\x1b" not in shown
    run("grade", "s.json", "-o", "g.xlsx", "--feedback", "html", "--format", "html")
    run("grade", "s.json", "-o", "c.csv", "--layout", "canvas")
    run("export", "s.json", "-o", "blank.csv")
    for name in ("g.csv", "c.csv", "blank.csv"):
        cells = [cell for row in csv.reader(Path(name).read_text().splitlines()) for cell in row]
        assert "'=1+1" in cells
        assert not any(cell.startswith(("=", "@")) for cell in cells)
    assert b"<f>" not in zipfile.ZipFile("g.xlsx").read("xl/worksheets/sheet1.xml")
    assert "<bdi>&lt;b&gt;</bdi>" in Path("r.html").read_text("utf-8")
    assert len(list(Path("html").iterdir())) == len(list(Path("pdf").iterdir())) == len(HOSTILE)
    assert "Your answer: #read(" in PdfReader(next(Path("pdf").glob("read-x-*"))).pages[0].extract_text()


def test_a_letter_without_a_font_holds_up_no_feedback(quiz):
    results = quizgen.grade(quizgen.load(quiz), {"H9D6JT": {"4b": "\U0010fffd"}, "QRM9PC": {"2": "1"}})
    files, notes = quizgen.write_feedback(results, "back")
    assert [each.suffix for each in files] == [".html", ".pdf"]
    assert "U+10FFFD" in notes[0]


@pytest.mark.parametrize(
    "command",
    [
        "export quiz.json -o form.csv",
        "export quiz.json -o roster.csv --what key",
        "export quiz.json -o quiz.json --format pdf --force",
        "export quiz.json -o other.json --what handout --sheet H9D6JT",
        "export quiz.json -o late.txt --format html",
        "export quiz.json -o form.csv --split --format html",
        "grade quiz.json form.csv -o form.csv --force",
        "grade quiz.json -o form.csv --force",
        "grade quiz.json -o roster.csv --layout canvas",
        "grade quiz.json --report quiz.json",
        "grade quiz.json --report late.txt",
        "grade quiz.json --feedback form.csv",
        "generate quiz.yaml -o quiz.json",
        "generate quiz.yaml --pdf quiz.pdf",
        "generate quiz.yaml -o new.json --pdf other.json",
        "generate quiz.yaml --roster late.txt -o late.txt --force",
        "generate quiz.yaml -o quiz.yaml --force",
        "take h.json -o form.csv",
        "take h.json -o late.txt",
        "take h.json -o other.json",
        "take quiz.json",
        "grade h.json form.csv",
        "grade quiz.json nowhere.csv",
    ],
)
def test_nothing_is_replaced_by_accident(run, quiz, folder, command):
    run("grade", quiz, "form.csv")
    run("export", quiz, "-o", "h.json", "--what", "handout", "--sheet", "H9D6JT")
    Path("other.json").write_bytes(quiz.read_bytes())
    before = {each: each.read_bytes() for each in folder.iterdir() if each.is_file()}
    run(*command.split(), typed=["1"], status=2)
    assert {each: each.read_bytes() for each in before} == before


def test_a_gradebook_is_replaced_but_never_graded(run, quiz):
    for _ in range(2):
        run("grade", quiz, "form.csv", "-o", "g.csv")
    run("grade", quiz, "g.csv", status=2)


def test_markers_at_once_lose_nothing(run, quiz):
    run("grade", quiz, "form.csv")
    students = [f"Student 0{each}" for each in (1, 2, 3, 6)]
    markers = [
        subprocess.Popen([*QUIZGEN, "mark", quiz, each, "4b", "--score", "1"], stdout=subprocess.DEVNULL)
        for each in students
    ]
    assert [each.wait() for each in markers] == [0] * 4
    scores = run("grade", quiz, "--json").scores
    assert [scores[each] for each in students] == [7] * 4


def test_a_killed_marker_loses_no_answer(run, quiz):
    command = [*QUIZGEN, "grade", quiz, "--sheet", "H9D6JT"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as marker:
        marker.stdin.write(b"0.754\n0.601\n")
        marker.stdin.flush()
        seen = b""
        while not seen.endswith(b"\n2> "):
            seen += marker.stderr.read(1) or pytest.fail(seen.decode())
        marker.kill()
    assert run("grade", quiz, "--sheet", "H9D6JT", "--json", typed=["57.7"]).scores == {"Student 01": 5}
