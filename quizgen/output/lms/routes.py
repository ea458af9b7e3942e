"""The routes to a part's answer that are known before any student answers."""

from collections.abc import Iterator, Sequence

from quizgen.answers.base import Key
from quizgen.answers.verdict import CORRECT, Verdict
from quizgen.bank.template import Route
from quizgen.grading.earlier import Answer, groups_of, pinned_values, pins_for
from quizgen.solver.values import Value
from quizgen.text.document import Blocks
from quizgen.variants.routes import Way, reaches, right_ways
from quizgen.variants.variant import Asked, Variant

_FOLLOWED = Verdict("correct", 1.0, "follow-through")  # such an answer is always carried on


def ways_to(variant: Variant, asked: Asked) -> Sequence[Way]:
    """The template's own solution, then its alternatives."""
    return right_ways(variant.template, asked.part)[: 1 if asked.overruled else None]


def mistakes_of(variant: Variant, asked: Asked) -> list[Route]:
    return [each for each in variant.template.mistakes if not asked.overruled and reaches(each, asked.part)]


def keys_by(variant: Variant, asked: Asked, ways: Sequence[Way]) -> Iterator[tuple[Way, Key]]:
    return ((way, key) for way in ways if (key := variant.route_key(asked, *way)))


def diagnosis(variant: Variant, mistake: Route) -> Blocks:
    return mistake.say.render(variant.scope) if mistake.say else ()


def earlier_keys(variant: Variant, asked: Asked) -> list[dict[str, Value]]:
    """Each choice, none first, of the earlier keys that change when a student writes them down."""
    written = (
        Answer(each, each.key.reader.read(each.key.text)[0], CORRECT)
        for each in variant.before(asked)
        if each.key.digits is not None
    )
    pins = [pin for answer in written for pin in pins_for(variant, answer, asked.part)]
    return [pinned_values(variant, group) for group in groups_of(pins)]


def follows_earlier(variant: Variant, asked: Asked) -> bool:
    """Whether quizgen's mark for this part can depend on what was answered before it."""
    earlier = variant.before(asked)
    return any(
        reaches(mistake, each.part) for mistake in mistakes_of(variant, asked) for each in earlier
    ) or any(
        any(pins_for(variant, Answer(each, each.key.reader.read(each.key.text)[0], _FOLLOWED), asked.part))
        for each in earlier
    )
