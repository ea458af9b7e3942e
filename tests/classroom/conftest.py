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
