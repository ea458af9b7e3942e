import io
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from quizgen.ui.cli import main

# The givens are fixed, so that each key is known without the solver.
BANK = {
    "sums/two-steps": """
        difficulty: 1
        tags: [zigzag]
        given: {p: [0.3], ratio: [2]}
        steps:
          odds: {is: ratio * p / (1 - p), say: Multiply the odds by the ratio.}
          chance: {is: odds / (1 + odds), say: Turn the odds into a probability.}
        question: The probability is {{ p }} and the odds ratio is {{ ratio }}.
        parts:
          odds: {ask: "What are the new odds?", decimals: 4}
          chance: {ask: "What is the new probability?", decimals: 4}
        mistakes:
          forgot-odds: {use: {odds: ratio * p}, say: The ratio multiplies odds.}
        """,
    "sums/product": """
        difficulty: 2
        tags: [zigzag]
        given: {x: [32], y: [40]}
        steps: {product: x * y}
        question: Multiply {{ x }} by {{ y }}.
        parts: {product: {type: integer}}
        hints: [Think of four tens.]
        """,
    "sums/random": """
        difficulty: 3
        given: {x: {from: 100, to: 999}}
        steps: {twice: 2 * x}
        question: Double {{ x }}.
        parts: {twice: {type: integer}}
        """,
    "ideas/pick": """
        difficulty: 1
        question: Which is a prime?
        parts:
          prime:
            type: choice
            shuffle: false
            options: [four, {text: seven, right: true}, eight, nine]
        """,
    "ideas/coin": """
        question: Is two even?
        parts: {even: {type: choice, shuffle: false, options: [{text: It is, right: true}, It is not]}}
        """,
    "ideas/explain": """
        question: Say what a median is.
        parts: {words: {type: manual, rubric: Half of the values lie below it.}}
        """,
    "ideas/line": """
        variables: [a, x]
        given: {k: [3]}
        steps: {double: 2 * k, line: a * x + k}
        question: A line has slope a and intercept {{ k }}.
        parts:
          double: {type: integer, ask: Double the intercept.}
          line: {type: expression, ask: Give the line.}
        """,
    "exams/zigzag-mock": """
        title: Sample mock
        minutes: 30
        sections:
          - {from: [sums/two-steps, sums/product], title: Sums}
          - {from: ideas/pick, title: Ideas, points: 2}
        """,
}


@pytest.fixture
def bank(tmp_path):
    from textwrap import dedent

    for name, text in BANK.items():
        path = tmp_path / "bank" / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text))
    return tmp_path / "bank"


@pytest.fixture(autouse=True)
def home(tmp_path, bank, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("QUIZGEN_BANK", str(bank))
    monkeypatch.setenv("COLUMNS", "80")
    return tmp_path / "home"


class Printed(str):
    """A command's output. `in` ignores how its lines were wrapped."""

    def __contains__(self, words):
        return " ".join(words.split()) in " ".join(self.split())

    def json(self):
        return json.loads(self)


@pytest.fixture
def quizgen(monkeypatch):
    """Run a command line with these lines piped in, and give both of its streams in order."""

    def run(command, *lines, status=0):
        output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
        typed = "".join(f"{line}\n" for line in lines).encode()
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.setattr(sys, "argv", ["quizgen", *command.split()])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
            patch.setattr(sys, "stdout", output)
            patch.setattr(sys, "stderr", output)
            main()
        printed = Printed(output.buffer.getvalue().decode())
        assert (ended.value.code or 0) == status, printed
        return printed

    return run


@pytest.fixture
def stored(home):
    def rows(query):
        with closing(sqlite3.connect(home / "history.sqlite")) as connection, connection:
            return connection.execute(query).fetchall()

    return rows
