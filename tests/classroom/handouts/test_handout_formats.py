"""Release 0.1.0 made format-1.json from every-kind.yaml. Every release must open each format, so never
write those files again."""

import csv
import json
import shutil
from pathlib import Path
from random import Random

import pytest

import quizgen
from quizgen.answers.base import Reading
from quizgen.answers.numeric.number import NumberKey
from quizgen.answers.numeric.number_reader import NumberReader
from quizgen.answers.reader_tags import reader_data
from quizgen.classroom.hand_in import sheet_of
from quizgen.classroom.handouts.handout import handout, read_handout
from quizgen.errors import QuizgenError
from quizgen.output.terminal import terminal
from quizgen.text.document import Plot, Series, Table

HERE = Path(__file__).parent
FORMATS = ["format-1.json", "format-2.json"]
# The tag of each part, and a response that it can read.
PARTS = {
    "1a": ("number", "2 kg"),
    "1b": ("number", "56173"),
    "1c": ("expression", "x^2 - 7x"),
    "1d": ("equation", "x = 7"),
    "1e": ("list", "7; 4.5"),
    "1f": ("interval", "(-inf, 7]"),
    "1g": ("matrix", "7 2; 3 4321"),
    "1h": ("choice", "Green"),
    "1i": ("select", "A, C"),
    "1j": ("choice", "III only"),
    "1k": ("order", "B A C"),
    "1l": ("match", "1B 2C 3A"),
    "1m": ("text", "word"),
    "1n": ("choice", "B"),
    "1o": ("prose", "Long " * 400 + "enough."),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_stored_handout_is_taken_whole(run, name):
    shutil.copy(HERE / name, "h.json")
    taken = run("take", "h.json", typed=[response for _, response in PARTS.values()])
    shown = " ".join(taken.out.split())
    for words in (
        "Every kind Student 01 · Sheet QRXCPX · 1 question · 16 points · 20 minutes Show no working.",
        "With k = 7, 4321, slanted and code:",
        "• One item • Another Estimate Std. Error",
        "Up 1 3 Down 2 4",
        "Give 3 decimal places. Unit: kg.",
        "I. Left. II. Down. III. Up. A. II only",
    ):
        assert words in shown
    header, *rows = csv.reader(Path("h-answers.csv").read_text("utf-8-sig").splitlines())
    assert sheet_of(header) == "QRXCPX"
    assert rows == [["QRXCPX", label, response] for label, (_, response) in PARTS.items()]
    assert Path("h.json").read_bytes() == (HERE / name).read_bytes()


def test_both_formats_hold_the_same_page_and_readers():
    old, new = (read_handout(HERE / name) for name in FORMATS)
    assert old.page == new.page
    assert [type(block).__name__ for block in old.page.questions[0].body][:4] == [
        "Paragraph",
        "Equation",
        "Listing",
        "Verbatim",
    ]
    assert old.page.questions[0].body[4:] == (
        Table(
            ((), ("A",), ("B",)),
            ((("Up",), ("1",), ("3",)), (("Down",), ("2",), ("4",))),
            ("left", "right", "right"),
            row_headers=True,
        ),
        Plot((Series("line", (0, 1), (0, 7)),), "A line", "Time", "Height", y_range=(0, 10)),
        Plot((Series("bar", ("Left", "Right"), (2, 7)),), "Two bars"),
    )
    for sheet in (old, new):
        assert [reader_data(reader)[0] for reader in sheet.readers.values()] == [
            tag for tag, _ in PARTS.values()
        ]
        assert (sheet.readers["1l"].texts, sheet.readers["1l"].items) == (("Dos", "Uno", "Tres"), 3)


def test_a_new_handout_has_no_name_from_the_code_and_no_secret():
    quiz_set = quizgen.generate(str(HERE / "every-kind.yaml"), seed=1)
    (path,) = quizgen.export_set(quiz_set, "h.json", what="handout").files
    assert read_handout(path).page == handout(quiz_set, quiz_set.sheets[0]).page
    for absent in ("Reader", "Page", "Paragraph", "custom:", "Secret", "hidden", "617.28", "56173"):
        assert absent not in path.read_text("utf-8")


class DozensReader(NumberReader):
    tag = "dozens"

    def __init__(self, size: int, unit: str = "") -> None:
        super().__init__(unit)
        self.size = size

    def readings(self, text, decimal_mark):
        return [Reading(reading.value * self.size) for reading in super().readings(text, decimal_mark)]


def test_a_reader_from_outside_needs_no_entry(run, monkeypatch):
    Path("t.yaml").write_text("question: Count.\nparts: {a: {answer: 24}}")
    quiz_set = quizgen.generate("t.yaml")
    monkeypatch.setattr(NumberKey, "reader", DozensReader(12))
    (path,) = quizgen.export_set(quiz_set, "h.json", what="handout").files
    assert read_handout(path).readers["1"].read("2")[0].value == 24
    path.write_text(path.read_text().replace("custom:dozens", "custom:scores"))
    assert '"custom:scores", which this quizgen cannot read' in run("take", path, status=2).err


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(format=3),
        lambda data: data.update(format=1),
        lambda data: data.update(inputs=[]),
        lambda data: data["inputs"].pop("1c"),
        lambda data: data["inputs"]["1a"].update(type="Path"),
        lambda data: data["inputs"]["1a"].update(settings={"unit": 3}),
        lambda data: data["inputs"]["1h"].update(settings={}),
        lambda data: data["handout"].update(code="../x"),
        lambda data: data["handout"].update(questions=[]),
        lambda data: data["handout"]["questions"][0]["parts"][1].update(label="1a"),
        lambda data: data["handout"]["questions"][0].update(body=[{"type": "paragraph", "content": [1]}]),
        lambda data: data["handout"]["questions"][0]["body"][4]["rows"][0].pop(),
        lambda data: data["handout"]["questions"][0]["body"][5]["series"][0]["xs"].pop(),
    ],
)
def test_a_damaged_handout_is_refused(run, damage):
    damage(data := json.loads((HERE / "format-2.json").read_text("utf-8")))
    Path("h.json").write_text(json.dumps(data))
    assert run("take", "h.json", status=2).err.startswith("h.json: ")


def places(value):
    """Each list or object within a JSON value, with each of its indexes."""
    for index in value if isinstance(value, dict) else range(len(value)):
        yield value, index
        if isinstance(value[index], (dict, list)):
            yield from places(value[index])


@pytest.mark.parametrize("name", FORMATS)
def test_any_one_change_gives_a_handout_that_shows_or_a_message(name):
    random, refused = Random(name), 0
    for _ in range(60):
        data = json.loads((HERE / name).read_text("utf-8"))
        holder, index = random.choice(list(places(data)))
        holder[index] = random.choice([None, -1, "x", [], {}, [[]], True])
        Path("h.json").write_text(json.dumps(data))
        try:
            terminal.console().print(terminal.page(read_handout(Path("h.json")).page))
        except QuizgenError:
            refused += 1
    assert refused > 30
