import sys
from typing import NamedTuple

import pytest

from quizgen.ui.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def quizgen(monkeypatch, capsys):
    monkeypatch.delenv("QUIZGEN_BANK", raising=False)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["quizgen", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run
