import gc
import io
import json
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from quizgen.ui.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples" / "class"


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def data(self):
        return json.loads(self.out)

    @property
    def scores(self):
        return {each["student"] or each["sheet"]: each["score"] for each in self.data["sheets"]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test works in a copy of the sample class."""
    monkeypatch.chdir(shutil.copytree(EXAMPLES, tmp_path / "class"))
    monkeypatch.delenv("QUIZGEN_BANK", raising=False)
    return Path.cwd()


@pytest.fixture
def run(monkeypatch):
    def run(*arguments, typed=(), status=0, merged=False):
        out = io.StringIO()
        err = out if merged else io.StringIO()
        thresholds, code = gc.get_threshold(), 0
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["quizgen", *map(str, arguments)])
            patch.setattr(
                sys, "stdin", io.TextIOWrapper(io.BytesIO("".join(f"{each}\n" for each in typed).encode()))
            )
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            try:
                main()
            except SystemExit as stop:
                code = stop.code
        gc.set_threshold(*thresholds)
        assert code == status, err.getvalue()
        return Ran(code, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def quiz(run):
    """The sample quiz, saved as quiz.json. The first sheet is H9D6JT, and the second QRM9PC."""
    run("generate", "quiz.yaml", "--roster", "roster.csv", "--seed", 3, "-o", "quiz.json")
    return Path("quiz.json")


THREE_PARTS = """question: Keys are 1.5, 2.5 and 3.5.
parts:
  a: {ask: First, answer: 1.5, decimals: 1}
  b: {ask: Second, answer: 2.5, decimals: 1}
  c: {ask: Third, answer: 3.5, decimals: 1}
"""


@pytest.fixture
def make_set(run):
    """Saves q.json for Students 1 to 4, and returns their codes. The keys are 1.5, 2.5 and 3.5."""

    def make_set(due=None, template=THREE_PARTS):
        Path("t.yaml").write_text(template)
        Path("e.yaml").write_text(f"sections: [t.yaml]\n{f'due: {due}' if due else ''}")
        rows = (f"Student {number},{7000 + number},s{number}@example.edu\n" for number in range(1, 5))
        Path("r.csv").write_text("name,id,email\n" + "".join(rows))
        run("generate", "e.yaml", "--roster", "r.csv", "--seed", 1, "-o", "q.json")
        return [sheet["code"] for sheet in json.loads(Path("q.json").read_text())["sheets"]]

    return make_set


@pytest.fixture
def codes(make_set):
    return make_set()


@pytest.fixture
def grade(run):
    """Grades q.json, after writing each `name=rows` as name.csv under `header`."""

    def grade(*options, header="student,1a,1b,1c", status=0, **files):
        for name, rows in files.items():
            Path(f"{name}.csv").write_text(f"{header}\n{rows}\n")
        return run("grade", "q.json", *(f"{name}.csv" for name in files), *options, "--json", status=status)

    return grade
