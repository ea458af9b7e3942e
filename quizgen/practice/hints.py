"""Hints for a part: the author's, then the steps that lead to it, then a wrong option ruled out."""

from collections.abc import Iterator

from quizgen.answers.base import Key
from quizgen.formula.tree import Node
from quizgen.pages.giveaways import states_key
from quizgen.pages.working import worked_steps
from quizgen.solver.randomness import Stream
from quizgen.text.document import Block, Blocks, paragraph, plain_text
from quizgen.variants.variant import Asked, Variant


def hints_for(variant: Variant, asked: Asked) -> list[Blocks]:
    written = [hint.render(variant.scope) for hint in variant.template.hints]
    steps = list(_from_steps(variant, asked))
    # The author's hints are for the whole problem, so they come first only where the work starts.
    first, then = (written, steps) if asked.name == variant.parts[0].name else (steps, written)
    return [hint for hint in (*first, *then, *_ruled_out(variant, asked)) if hint]


def _from_steps(variant: Variant, asked: Asked) -> Iterator[Blocks]:
    earlier = variant.before(asked)
    new = asked.part.needs.difference(*(before.part.needs for before in earlier))
    for step in worked_steps(variant):
        if step.name in new:
            say = tuple(block for block in step.say if not _gives_away(block, asked.key))
            # Where the answer is a formula, a symbolic step's formula may be the key or all but.
            symbolic = isinstance(variant.values[step.name], Node) and isinstance(asked.key.value, Node)
            yield say if symbolic else (*say, *step.formula)


def _gives_away(block: Block, key: Key) -> bool:
    """Whether a step's words go on to state the key. A short one is more likely to be there by chance."""
    return len(key.text) > 2 and states_key(plain_text((block,)), key)


def _ruled_out(variant: Variant, asked: Asked) -> Iterator[Blocks]:
    key = asked.key
    if key.takes_one_letter and len(key.options()) > 3:
        wrong = [letter for letter, _ in key.options() if key.grade(letter).score == 0]
        yield paragraph(f"It is not {Stream('hint', variant.seed).pick(wrong)}.")
