"""The Jinja2 filters of a template's text. They keep numbers exact, where Jinja2's own use floats."""

import re
from collections.abc import Callable
from typing import Any

from flint import fmpq

from quizgen.formula.source import to_source
from quizgen.formula.tree import Node
from quizgen.solver.algebra import numeral
from quizgen.solver.evaluator import numeric
from quizgen.solver.lookup import entry_at
from quizgen.solver.numbers import cut_to, fixed, from_decimal, significant
from quizgen.solver.values import as_integer, as_list, as_rational
from quizgen.text.quantity import Quantity, TextError, tree_of, values_of

_FORMAT = re.compile(r"%(?:\.(\d\d?)f|[ds%])")
_MOST_CHARACTERS = 100_000


def _rational(shown: Any) -> fmpq:
    return as_rational(numeric(values_of(shown)))


def _printed(value: fmpq, text: str) -> Quantity:
    printed = from_decimal(text)
    return Quantity(printed, numeral(text), cut=printed != value)


def _count(shown: Any) -> int:
    return max(-30, min(30, as_integer(values_of(shown))))


def decimals(whole: bool, shown: Any, places: Any = False) -> Any:
    if isinstance(shown, list):
        return [decimals(whole, entry, places) for entry in shown]
    return _printed(_rational(shown), fixed(_rational(shown), _count(places)))


def sigfigs(whole: bool, shown: Any, figures: Any) -> Any:
    if isinstance(shown, list):
        return [sigfigs(whole, entry, figures) for entry in shown]
    return _printed(_rational(shown), significant(_rational(shown), max(1, _count(figures))))


def percent(whole: bool, shown: Any, places: Any = None) -> Any:
    if isinstance(shown, list):
        return [percent(whole, entry, places) for entry in shown]
    hundredfold = Quantity(_rational(shown) * 100)
    digits = (hundredfold if places is None else decimals(whole, hundredfold, places)).tree(whole)
    written = Node("neg", (Node("%", digits.args),)) if digits.op == "neg" else Node("%", (digits,))
    return Quantity(_rational(shown), written)


def as_text(whole: bool, shown: Any) -> str:
    tree = tree_of(shown, whole)
    return tree.text if tree.op == "text" else to_source(tree)


def thousands(whole: bool, shown: Any) -> str:
    return re.sub(r"(?<![.\d])\d{4,}", lambda digits: f"{int(digits[0]):,}", as_text(whole, shown))


def join(whole: bool, entries: Any, separator: Any = "", last: Any = None) -> str:
    words, between = [as_text(whole, entry) for entry in as_list(entries)], as_text(whole, separator)
    if sum(map(len, words)) + len(between) * len(words) > _MOST_CHARACTERS:
        raise TextError(f"joins more than {_MOST_CHARACTERS:,} characters.")
    if last is None or len(words) < 2:
        return between.join(words)
    return between.join(words[:-1]) + as_text(whole, last) + words[-1]


def format_(whole: bool, pattern: Any, *arguments: Any) -> str:
    waiting = iter(arguments)

    def filled(slot: re.Match[str]) -> str:
        if slot[0] == "%%":
            return "%"
        if (shown := next(waiting, None)) is None:
            raise TextError('gives "format" too few values.')
        return as_text(whole, decimals(whole, shown, Quantity(fmpq(int(slot[1])))) if slot[1] else shown)

    text = as_text(whole, pattern)
    if "%" in _FORMAT.sub("", text):
        raise TextError('gives "format" a pattern other than %s, %d or %.2f.')
    return _FORMAT.sub(filled, text)


def _on_text(change: Callable[[str], str]) -> Callable[[bool, Any], str]:
    return lambda whole, shown: change(as_text(whole, shown))


FILTERS: dict[str, Callable[..., Any]] = {
    "round": decimals,
    "decimals": decimals,
    "signif": sigfigs,
    "sigfigs": sigfigs,
    "int": lambda whole, shown: _printed(_rational(shown), fixed(cut_to(_rational(shown), 0), 0)),
    "percent": percent,
    "thousands": thousands,
    "join": join,
    "format": format_,
    "string": as_text,
    # Jinja2's own would turn "an ICU stay" into "An icu stay".
    "capitalize": _on_text(lambda text: text[:1].upper() + text[1:]),
    "lower": _on_text(str.lower),
    "upper": _on_text(str.upper),
    "title": _on_text(str.title),
    "trim": _on_text(str.strip),
    "first": lambda whole, entries: entry_at(as_list(entries), fmpq(1)),
    "last": lambda whole, entries: entry_at(as_list(entries), fmpq(len(entries))),
    "list": lambda whole, entries: as_list(entries),
    "zip": lambda whole, *lists: [list(row) for row in zip(*map(as_list, lists), strict=True)],
}
