"""Drawing a variant from a seed, and drawing again until the numbers make a fair problem."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from quizgen.answers.base import AnswerType, LayoutSource, Reading
from quizgen.answers.numeric.number import NumberKey, NumberType
from quizgen.answers.numeric.number_choice import NumberChoice
from quizgen.bank.givens import as_formula
from quizgen.bank.template import Part, Route, Template
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.formula.tree import FormulaError, free_names
from quizgen.schema import AuthorError
from quizgen.solver.chain import StepFault, StepUndefined
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.language import constant
from quizgen.solver.numbers import Undefined
from quizgen.solver.randomness import Stream
from quizgen.solver.values import Value, Values, as_flag, flatten
from quizgen.variants.routes import OWN_WAY, Way, marked_right, reaches, right_ways
from quizgen.variants.variant import Asked, Variant

MAX_ATTEMPTS = 2000
_KEPT_SCREENINGS = 5000
_QUOTED_NUMBER = re.compile(r"""(["'])([-+.\d/eE]+)\1""")


class Rejected(Exception):
    """These numbers make no fair problem. `kind` is given, require, undefined, options or mistake."""

    def __init__(self, kind: str, line: int, cause: str) -> None:
        super().__init__(cause)
        self.kind, self.line, self.cause = kind, line, cause


def draw(
    template: Template,
    seed: int,
    fixed: Mapping[str, str] | None = None,
    as_choice: bool = False,
    only_part: str = "",
) -> Variant:
    """`fixed` holds givens as typed. With any, `require` and the tests of fairness are skipped."""
    rejections: Counter[tuple[int, str]] = Counter()
    for outcome in attempts(template, seed, fixed, as_choice, only_part):
        if isinstance(outcome, Variant):
            return outcome
        rejections[
            outcome.line, outcome.cause.partition(": ")[0] if len(rejections) > 20 else outcome.cause
        ] += 1
        if fixed and (fixed.keys() >= template.givens.keys() or rejections.total() >= 50):
            break
    (line, cause), count = rejections.most_common(1)[0]
    if fixed:
        raise QuizgenError(f"{template.place(line)}: with these givens, {cause}.")
    raise AuthorError(
        f"{template.place(line)}: none of {rejections.total():,} draws was usable. In {count:,} of them, "
        f"{cause}. "
        "Widen the givens, or loosen that condition."
    )


def attempts(
    template: Template,
    seed: int,
    fixed: Mapping[str, str] | None = None,
    as_choice: bool = False,
    only_part: str = "",
) -> Iterator[Variant | Rejected]:
    """The outcome of each draw in turn. `draw` takes the first that is a variant."""
    pinned = {name: _pinned(template, name, text) for name, text in (fixed or {}).items()}
    stream = Stream(template.id, seed)
    for _ in range(MAX_ATTEMPTS):
        try:
            given, values = _draw_givens(template, stream, pinned)
            variant = build(template, seed, given, values, stream, screened=not pinned)
            yield _narrowed(variant, stream, as_choice, only_part)
        except Rejected as rejection:
            yield rejection


def _pinned(template: Template, name: str, text: str) -> str:
    if name not in template.givens:
        hint = did_you_mean(name, template.givens) or f" It has: {', '.join(template.givens) or 'none'}."
        raise QuizgenError(f'{template.id} has no given called "{name}".{hint}')
    text = _QUOTED_NUMBER.sub(r"\2", text.strip()) if text.lstrip()[:1] == "[" else text.strip()
    for candidate in (text, f"[{text}]")[: 1 + ("," in text and not re.fullmatch(r"-?\d+,\d+", text))]:
        with suppress(FormulaError):
            constant(candidate)
            return candidate
    return as_formula(text)


def _draw_givens(
    template: Template, stream: Stream, pinned: Mapping[str, str]
) -> tuple[dict[str, str], Values]:
    given: dict[str, str] = {}
    evaluator = Evaluator(values := {}, closed_form=True, stream=stream)
    for name, kind in template.givens.items():
        try:
            given[name], values[name] = (
                (pinned[name], constant(pinned[name])[1]) if name in pinned else kind.draw(evaluator)
            )
        except Undefined as cause:
            raise Rejected("given", template.lines[name], f'given "{name}" is undefined: {cause}') from None
        except FormulaError as cause:
            raise AuthorError(
                f'{template.place(template.lines[name])}: given "{name}" cannot be drawn. {cause}'
            ) from None
    return given, values


def build(
    template: Template,
    seed: int,
    given: Mapping[str, str],
    values: Values,
    stream: Stream,
    screened: bool = True,
) -> Variant:
    """The variant with these givens. Raises `Rejected`."""
    if screened:
        _require(template, values, on_givens=True)
    variant = solve(template, seed, given, values)
    if screened:
        _require(template, variant.values, on_givens=False)
    variant.parts = tuple(_ask(variant, part, part.type, stream) for part in template.parts)
    if screened and template.mistakes and (mistake := _coinciding(variant)):
        raise Rejected("mistake", mistake.line, f'mistake "{mistake.name}" would be marked right')
    return variant


def solve(template: Template, seed: int, given: Mapping[str, str], values: Values) -> Variant:
    """A variant with its steps worked, and as yet no parts. Raises `Rejected`."""
    try:
        return Variant(template, seed, given, template.chain.solve(values))
    except StepUndefined as error:
        raise Rejected("undefined", template.lines[error.step], str(error)) from None
    except StepFault as error:
        raise AuthorError(f"{template.place(template.lines[error.step])}: {error}") from None


def _require(template: Template, values: Values, on_givens: bool) -> None:
    for formula, text, line, early in template.conditions:
        if early == on_givens:
            try:
                holds = all(
                    map(
                        as_flag,
                        flatten(
                            numeric(Evaluator(values, early or template.chain.closed_form).value(formula))
                        ),
                    )
                )
            except Undefined:
                holds = False
            except FormulaError as cause:
                raise AuthorError(
                    f'{template.place(line)}: the condition "{text}" cannot be tested. {cause}'
                ) from None
            if not holds:
                raise Rejected("require", line, f'the condition "{text}" failed')


def _ask(variant: Variant, part: Part, answer_type: AnswerType, stream: Stream) -> Asked:
    template, answer = variant.template, variant.values[part.step]

    def answers(ways: list[Way]) -> list[Value]:
        found = []
        for way in ways:
            with suppress(QuizgenError):
                part.type.solve(value := variant.answer_under(part, way.use), ())
                found.append(value)
        return found

    source = LayoutSource(
        answer,
        stream,
        lambda: answers([OWN_WAY.by(each) for each in template.mistakes if reaches(each, part)]),
        lambda: answers(list(right_ways(template, part))[1:]),
    )
    try:
        layout = answer_type.arrange(source)
        key = answer_type.key(answer_type.solve(answer, layout), layout, variant.scope)
        key.check()
    except Undefined as cause:
        raise Rejected("options", part.line, f'in part "{part.name}", {cause}') from None
    except FormulaError as cause:
        raise AuthorError(
            f'{template.place(part.line)}: part "{part.name}" has no usable key. {cause}'
        ) from None
    return Asked(part, answer_type, layout, key)


@lru_cache(maxsize=64)
def _screenings(template: Template) -> tuple[list[str], dict[tuple[str, ...], Route | None]]:
    """The givens that any formula reads, and the outcome for each of their values that has been met."""
    routes = (*template.mistakes, *template.alternatives)
    formulas = (formula for route in routes for formula in route.use.values())
    read = frozenset().union(
        *template.chain.inputs.values(), *map(free_names, formulas), *(each.needs for each in template.parts)
    )
    return [name for name in template.givens if name in read], {}


def _coinciding(variant: Variant) -> Route | None:
    names, outcomes = _screenings(variant.template)
    numbers = tuple(map(variant.given.__getitem__, names))
    if numbers in outcomes:
        return outcomes[numbers]
    mistakes = (each for each in variant.template.mistakes if not each.may_coincide)
    outcome = next((each for each in mistakes if _coincides(variant, each)), None)
    if len(outcomes) < _KEPT_SCREENINGS:
        outcomes[numbers] = outcome
    return outcome


def _coincides(variant: Variant, mistake: Route) -> bool:
    """Whether a student who makes the mistake is marked right on the first part that it reaches."""
    asked = next((each for each in variant.parts if reaches(mistake, each.part)), None)
    if asked is None or asked.type.discrete or asked.part.as_choice:
        return False
    wrong = variant.route_key(asked, *OWN_WAY.by(mistake))
    if wrong is None:
        return False
    try:
        if isinstance(wrong, NumberKey):
            right = (variant.route_key(asked, *way) for way in right_ways(variant.template, asked.part))
            if all(
                each is None or (isinstance(each, NumberKey) and each.rule.is_far(each.value, wrong.value))
                for each in right
            ):
                return False
            readings = [Reading(wrong.value), Reading(wrong.written)]
        else:
            readings = [Reading(wrong.value), *wrong.reader.read(wrong.text)[:1]]
        return any(marked_right(variant, asked, reading) for reading in readings)
    except QuizgenError:
        return False


def as_options(part: Part) -> AnswerType:
    return NumberChoice(part.type, part.within) if isinstance(part.type, NumberType) else part.type


def _narrowed(variant: Variant, stream: Stream, as_choice: bool, only_part: str) -> Variant:
    """As a choice, a problem asks one part, since the options of later ones would hint at earlier keys."""
    parts = variant.parts
    if only_part:
        parts = (variant.part(only_part),)
    elif as_choice:
        lettered = [each for each in parts if isinstance(each.type, NumberType) or each.key.takes_one_letter]
        parts = tuple(lettered or parts)[-1:]
    variant.parts = tuple(
        _ask(variant, each.part, as_options(each.part), stream)
        if isinstance(each.type, NumberType) and (as_choice or each.part.as_choice)
        else each
        for each in parts
    )
    return variant
