"""The shipped bank has no fault, and gives the published and independently computed values."""

import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from typer.testing import CliRunner

from quizgen.bank.bank import Bank
from quizgen.checks.run import check_file
from quizgen.checks.targets import find_targets
from quizgen.cli import app
from quizgen.solver.evaluator import numeric
from quizgen.solver.language import constant
from quizgen.solver.values import to_floats

BANK = Bank()
LINES = (Path(__file__).parent / "cases" / "examples.jsonl").read_text(encoding="utf-8").splitlines()
each_case = pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["problem"])


@pytest.mark.parametrize("target", find_targets([]), ids=lambda target: target.selector)
def test_check_finds_no_fault(target):
    assert [str(fault) for fault in check_file(target, draws=20)] == []


def typed(value):
    return f"[{', '.join(map(typed, value))}]" if isinstance(value, list) else value


def agrees(found, expected):
    """To the digits written. A float is given room for its own last digit."""
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(agrees, found, expected))
    if isinstance(found, str):
        return found == expected
    half_unit = 0 if "/" in expected else Fraction(10) ** Decimal(expected).as_tuple().exponent / 2
    return abs(Fraction(found) - Fraction(expected)) <= half_unit + abs(Fraction(found)) / 10**14


@each_case
def test_a_case_reproduces(case):
    pins = [word for name, value in case["given"].items() for word in ("--set", f"{name}={typed(value)}")]
    result = CliRunner().invoke(app, ["show", case["problem"], "--seed", "1", "--json", *pins])
    assert result.exit_code == 0, result.exception
    shown = json.loads(result.stdout)
    values = shown["given"] | shown["steps"]
    assert not {name: values[name] for name, each in case["expect"].items() if not agrees(values[name], each)}


def values(texts):
    return {name: to_floats(numeric(constant(typed(text))[1])) for name, text in texts}


@each_case
def test_a_case_stands_in_its_template(case):
    def holds(written, wanted):
        return values((name, written[name]) for name in wanted if name in written) == values(wanted.items())

    examples = BANK.template(case["problem"]).examples
    assert any(holds(each.given, case["given"]) and holds(each.expect, case["expect"]) for each in examples)
