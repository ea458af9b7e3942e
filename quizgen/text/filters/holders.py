"""What `xs[2]`, `M[2, 1]`, `fit.coef` and `loop.index` pick out. No attribute of Python's is within reach."""

from typing import Any

from flint import fmpq
from jinja2 import Undefined
from jinja2.runtime import LoopContext
from jinja2.utils import Namespace

from quizgen.errors import did_you_mean
from quizgen.solver.arithmetic import equal
from quizgen.solver.evaluator import numeric
from quizgen.solver.lookup import entries_at, field_of
from quizgen.solver.values import Value, as_integer, as_list
from quizgen.text.filters.lists import whole_number
from quizgen.text.quantity import TextError, values_of

_LOOP_COUNTS = ("index", "index0", "revindex", "revindex0", "length")
_LOOP_FIELDS = (*_LOOP_COUNTS, "first", "last", "previtem", "nextitem")


class Counters(Namespace):
    """What namespace() gives: values that outlive a loop."""

    def __repr__(self) -> str:
        return "namespace"  # Jinja2's own would write out all that it holds, however large


def look_up(holder: Any, *keys: Any) -> Any:
    key = keys[0]
    if isinstance(holder, Undefined):
        str(holder)  # which raises Jinja2's own error
    if isinstance(holder, LoopContext):
        return _of_loop(holder, key)
    if isinstance(holder, Counters):
        if not isinstance(key, str) or key.startswith("_") or not hasattr(holder, key):
            raise TextError(f'uses "{key}" of a namespace that does not have it.')
        return getattr(holder, key)
    if isinstance(key, str):
        return field_of(holder, key)
    if isinstance(holder, dict):
        return _by_value(holder, values_of(key))
    if isinstance(holder, str):
        return "".join(look_up(list(holder), key))
    return entries_at(holder, _from_the_start(holder, [numeric(values_of(key)) for key in keys]))


def _of_loop(loop: LoopContext, field: Any) -> Any:
    if field not in _LOOP_FIELDS:
        raise TextError(f'uses "loop.{field}", which does not exist.{did_you_mean(str(field), _LOOP_FIELDS)}')
    value = getattr(loop, field)
    return whole_number(value) if field in _LOOP_COUNTS else value


def _by_value(record: dict[Any, Any], wanted: Value) -> Any:
    """The entry of a mapping such as {1: "st", 2: "nd"}. One that YAML gave has its numbers as text."""
    for key, entry in record.items():
        if equal(values_of(key), wanted) or key == str(wanted):
            return entry
    raise TextError("looks up a number that the mapping does not have.")


def _from_the_start(entries: Any, positions: list[Value]) -> list[Value]:
    """The positions, with each negative one counted from the end: -1 is the last entry."""
    counted: list[Value] = []
    for position in positions:
        size = len(as_list(entries))
        is_from_end = not isinstance(position, list) and -size <= as_integer(position) < 0
        counted.append(fmpq(size + 1 + as_integer(position)) if is_from_end else position)
        entries = entries[0] if entries else []
    return counted
