"""A complex number set as five options."""

from collections.abc import Sequence

from flint import fmpq

from quizgen.answers.base import Reading
from quizgen.answers.complex.keys import settled
from quizgen.answers.complex.reader import ComplexReader
from quizgen.answers.complex.window import ComplexWindow, written
from quizgen.answers.numeric.tolerance import DEFAULT_SIGFIGS, Rule
from quizgen.solver.numbers import Undefined
from quizgen.solver.randomness import Stream
from quizgen.solver.values import Complex, Value, real_parts

_TRIES = 200
_APART = fmpq(1, 20)  # of the larger modulus, which is well beyond any rounded working


def option_rule(rule: Rule, key: Complex) -> Rule:
    """An exact key such as 1 + √3 i would stand out among decimals, so it is offered as one."""
    is_long = max(part.height_bits() for part in real_parts(key)) > 100
    return Rule(sigfigs=DEFAULT_SIGFIGS) if rule.exact and is_long else rule


def complex_options(
    rule: Rule, answer: Value, mistaken: Sequence[Value], count: int, stream: Stream
) -> tuple[str, ...]:
    """The key, named mistakes and their look-alikes, shuffled, as complex numbers have no order.

    A look-alike is made from any option so far, so that the key is not the one that all resemble.
    """
    key = settled(answer)
    rule = option_rule(rule, key)
    window = ComplexWindow(rule, key)
    options = {written(rule, key): key}
    pending = list(map(settled, mistaken))[: count - 2]
    for _ in range(_TRIES):
        value = pending.pop() if pending else _look_alike(stream.shuffled(list(options.values()))[0], stream)
        text = written(rule, value)
        shown = option_value(text)
        is_apart = all(_are_apart(shown, other) for other in options.values())
        if is_apart and not window.holds(shown, Reading(shown)):
            options.setdefault(text, value)
        if len(options) == count:
            return tuple(stream.shuffled(list(options)))
    raise Undefined("there is no room for four wrong options")


def are_complex(options: Sequence[str]) -> bool:
    return any(text.endswith("i") for text in options)


def right_options(rule: Rule, answer: Value, options: Sequence[str]) -> frozenset[int]:
    key = settled(answer)
    window, values = ComplexWindow(option_rule(rule, key), key), map(option_value, options)
    return frozenset(at for at, value in enumerate(values) if window.holds(value, Reading(value)))


def option_value(text: str) -> Complex:
    value: Complex = ComplexReader().read(text, ".")[0].value
    return value


def _look_alike(z: Complex, stream: Stream) -> Complex:
    a, b = z.real, z.imag
    return Complex(*stream.shuffled([(a, -b), (-a, b), (-a, -b), (b, a), (2 * a, 2 * b), (a / 2, b / 2)])[0])


def _are_apart(z: Complex, w: Complex) -> bool:
    gap = (z.real - w.real) ** 2 + (z.imag - w.imag) ** 2
    return bool(gap > _APART**2 * max(z.real**2 + z.imag**2, w.real**2 + w.imag**2))
