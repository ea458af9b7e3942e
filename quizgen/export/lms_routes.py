"""The routes to a part's answer that are known before any student answers."""

from collections.abc import Iterator, Sequence

from quizgen.answers.base import Key
from quizgen.bank.template import Route
from quizgen.text.document import Blocks
from quizgen.variants.routes import Way, reaches, right_ways
from quizgen.variants.variant import Asked, Variant


def ways_to(variant: Variant, asked: Asked) -> Sequence[Way]:
    """The template's own solution, then its alternatives."""
    return right_ways(variant.template, asked.part)[: 1 if asked.overruled else None]


def mistakes_of(variant: Variant, asked: Asked) -> list[Route]:
    return [each for each in variant.template.mistakes if not asked.overruled and reaches(each, asked.part)]


def keys_by(variant: Variant, asked: Asked, ways: Sequence[Way]) -> Iterator[tuple[Way, Key]]:
    return ((way, key) for way in ways if (key := variant.route_key(asked, *way)))


def diagnosis(variant: Variant, mistake: Route) -> Blocks:
    return mistake.say.render(variant.scope) if mistake.say else ()


def _earlier(variant: Variant, asked: Asked) -> Sequence[Asked]:
    return variant.parts[: [each.name for each in variant.parts].index(asked.name)]


def feeding(variant: Variant, asked: Asked) -> list[Asked]:
    """The earlier parts whose answers a student carries into this one."""
    steps, needs = variant.template.chain.steps, asked.part.needs - {asked.part.step}
    return [
        each
        for each in _earlier(variant, asked)
        if each.part.step in needs
        and (step := steps.get(each.part.step))
        and step.carry
        and step.shown is None
    ]


def follows_earlier(variant: Variant, asked: Asked) -> bool:
    """Whether quizgen's mark for this part can depend on what was answered before it."""
    earlier = _earlier(variant, asked)
    return bool(feeding(variant, asked)) or any(
        reaches(mistake, each.part) for mistake in mistakes_of(variant, asked) for each in earlier
    )
