"""A simulated class whose true marks are known, as its answers are worked out here from the givens."""

import csv
import json
import random
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

import quizgen
from quizgen.classroom.reports.analysis import items, reliability

POINTS = {"1a": 2, "1b": 2, "2": 1, "3": 2, "4a": 1, "4b": 1}


def sit(sheet, skill, chance):
    """A student's answers, the points that each deserves, and whether the named mistake was made."""
    g = {name: float(value) for each in sheet["questions"] for name, value in each["given"].items()}
    odds = g["p"] / (1 - g["p"])
    right = {
        "1a": odds,
        "1b": odds * g["ratio"] / (1 + odds * g["ratio"]),
        "2": (g["a"] + g["b"] + g["c"]) / 3,
        "3": g["s"] / g["n"] ** 0.5,
        "4a": g["treated"] / g["control"],
    }
    wrong = {"1a": "", "1b": f"{g['p'] * g['ratio']:.3f}", "2": "1234.5", "3": "77.77", "4a": "9.87"}
    knows = {label: chance.random() < skill for label in right}
    answers = {label: f"{right[label]:.6f}" if knows[label] else wrong[label] for label in right}
    return answers | {"4b": ""}, {label: POINTS[label] * knows.get(label, 0) for label in POINTS}


def write(path, rows, encoding="utf-8", **options):
    with open(path, "w", newline="", encoding=encoding) as file:
        csv.writer(file, **options).writerows(rows)


def read(path):
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_whole_week(run):
    chance, names = random.Random(5), [f"Student {number:02}" for number in range(1, 42)]
    roster = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], ["    Points Possible"]]
    roster += [[name, 900 + at, f"{at + 1:05}", f"s{at}@example.edu", "A"] for at, name in enumerate(names)]
    write("class.csv", roster[:-1])
    run("generate", "quiz.yaml", "--roster", "class.csv", "--seed", 11, "-o", "week.json")
    first = json.loads(Path("week.json").read_text())["sheets"]
    write("class.csv", roster)
    run("generate", "quiz.yaml", "--roster", "class.csv", "--add", "-o", "week.json")
    sheets = json.loads(Path("week.json").read_text())["sheets"]
    assert sheets[:-1] == first
    assert [each["student"]["name"] for each in sheets] == names

    run("export", "week.json", "-o", "sheets.pdf")
    pages = [page.extract_text() for page in PdfReader("sheets.pdf").pages]
    starts = [at for at, text in enumerate(pages) if "Page 1 of" in text]
    assert len(starts) == 41
    assert all(at % 2 == 0 for at in starts)

    sat = [sit(sheet, 0.35 + 0.65 * at / 40, chance) for at, sheet in enumerate(sheets)]
    Path("in").mkdir()
    run("export", "week.json", "-o", "out", "--what", "handout")
    for sheet, (answers, _) in zip(sheets[:3], sat, strict=False):
        handout = next(Path("out").glob(f"*{sheet['code']}.json"))
        run("take", handout, typed=list(answers.values())[:2])
        run("take", handout, typed=list(answers.values())[2:])
        shutil.copy(handout.with_name(f"{handout.stem}-answers.csv"), "in")
    on_paper = [
        text for at in (3, 4) for text in (sheets[at]["code"].lower(), *(sat[at][0] | {"4b": "0"}).values())
    ]
    run("grade", "week.json", "--key-in", typed=["XXXXXX", *on_paper, ""])
    form = [[f"1/2/2026 9:{at}", f"S{at}@example.edu", *sat[at][0].values()] for at in range(5, 25)]
    write("in/form.csv", [["Timestamp", "Email Address", *(f"{each}. A question" for each in POINTS)], *form])
    european = [[at + 1, *(text.replace(".", ",") for text in sat[at][0].values())] for at in range(26, 41)]
    write("in/tutor.csv", [["Übung"], [], ["Student ID", *POINTS], *european], "cp1252", delimiter=";")

    first_marks = run("grade", "week.json", "in")
    assert re.findall(r"Check the key of (\w+)", first_marks.out) == ["3"]
    run("mark", "week.json", sheets[40]["code"], "4b", "--score", "0.5", "--note", "Half of it.")
    sat[40][1]["4b"] = 0.5
    shutil.copy("corrected/standard-error.yaml", "problems")
    run("rekey", "week.json")

    truth = {name: points for name, (_, points) in zip(names, sat, strict=True) if name != "Student 26"}
    totals = {name: sum(points.values()) for name, points in truth.items()}
    final = run("grade", "week.json", "--json", "-o", "g.xlsx", "--feedback", "back", "--report", "r.html")
    assert final.scores == totals
    assert final.data["notices"] == []
    book = CalamineWorkbook.from_path("g.xlsx").get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert {row[1]: row[book[0].index("score")] for row in book[1:]} == totals | {"Student 26": ""}
    assert book[1][2] == "00001"
    run("grade", "week.json", "-o", "canvas.csv", "--layout", "canvas")
    possible, *rows = read("canvas.csv")
    assert (possible["Student"].strip(), possible["Quiz 3"]) == ("Points Possible", "9")
    assert {row["Student"]: float(row["Quiz 3"]) for row in rows} == totals
    assert list(rows[0].values())[:5] == ["Student 01", "900", "00001", "s0@example.edu", "A"]
    run("grade", "week.json", "-o", "moodle.csv", "--layout", "moodle")
    assert [float(row["Quiz 3"]) for row in read("moodle.csv")] == list(totals.values())
    assert len(list(Path("back").glob("*.pdf"))) == 40
    assert "Half of it." in "".join(
        each.extract_text() for each in PdfReader(next(Path("back").glob("*-41-*"))).pages
    )

    results = quizgen.Classroom("week.json").grade()
    matrix = np.array([list(points.values()) for points in truth.values()], dtype=float)
    whole = np.column_stack([matrix[:, :2].sum(1), matrix[:, 2], matrix[:, 3], matrix[:, 4:].sum(1)])
    covariance = np.cov(whole.T)
    assert reliability(results) == pytest.approx(4 / 3 * (1 - covariance.trace() / covariance.sum()))
    analysed = items(results)
    assert [each.mean for each in analysed] == pytest.approx(matrix.mean(0) / list(POINTS.values()))
    assert analysed[3].discrimination == pytest.approx(
        np.corrcoef(matrix[:, 3], whole.sum(1) - whole[:, 2])[0, 1]
    )
    assert not any(each.warning for each in analysed)
    mistaken = int((matrix[:, 1] == 0).sum())
    assert re.search(
        rf"Ratio on probability\s*<br><small>[^<]+</small></td>\s*<td>{mistaken}<",
        Path("r.html").read_text("utf-8"),
    )
