"""The gaps that a template's text makes for its parts, as in `The slope is {{ gap("b") }}.`"""

from collections.abc import Sequence

from quizgen.bank.template import Part
from quizgen.errors import did_you_mean
from quizgen.schema import Faults
from quizgen.text.prose import Prose

_TOO_LARGE = ("matrix", "manual")


def check_gaps(question: Prose, parts: Sequence[Part], faults: Faults) -> None:
    """Report a gap that names no part, or one that cannot stand where it is."""
    types = {part.name: part.type_name for part in parts}
    for owner, prose in (("", question), *((part.name, part.ask) for part in parts)):
        if prose is None:
            continue
        _, first_line, what = prose.place
        for name, line in prose.named_gaps():
            if name not in types:
                hint = did_you_mean(name, types) or f" The parts are: {', '.join(types)}."
                cause = f"which is no part.{hint}"
            elif owner not in ("", name):
                cause = 'which is another part. Put a gap in "question", or in the "ask" of its own part.'
            elif types[name] in _TOO_LARGE:
                cause = f"whose type, {types[name]}, needs more room than a gap has. Remove the gap."
            else:
                continue
            faults.add(first_line + line, f'{what} has a gap for "{name}", {cause}')
