"""A piece of a template's text: Jinja2 around Markdown around LaTeX."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from jinja2 import Template, TemplateError, nodes

from quizgen.errors import QuizgenError
from quizgen.solver.language import UnknownName
from quizgen.text import latex, markdown, sandbox
from quizgen.text.document import Blocks
from quizgen.text.quantity import TextError
from quizgen.text.rendering import Rendering, Scope, placeholder, with_sample_values

MAX_LENGTH = 20_000


class Prose:
    """`place` is where it stands, as (file, first line, what it is). `inline` text starts no list.

    With `whole`, as for a question, printing a value with digits cut off is an error.
    """

    def __init__(
        self,
        source: str,
        place: tuple[str, int, str] = ("", 1, "the text"),
        inline: bool = False,
        whole: bool = False,
    ) -> None:
        self.source = source
        self.place = place
        self.inline = inline
        self.whole = whole
        self.varies = "{{" in source or "{%" in source or "{#" in source

    def faults(self, names: Collection[str]) -> Iterator[TextError]:
        """What is wrong with the text whatever the values."""
        if len(self.source) > MAX_LENGTH:
            yield TextError(f"is longer than the limit of {MAX_LENGTH:,} characters.")
            return
        outlines = {self.source}
        if self.varies:
            try:
                tree = sandbox.parse(self.source)
                for used in sandbox.used_names(tree):
                    if used.name not in names:
                        hint = UnknownName(used.name, names).hint
                        yield TextError(f'uses "{used.name}", which is not defined.{hint}', used.lineno - 1)
                outlines = {"".join(_outline(tree.body, otherwise)) for otherwise in (False, True)}
                sandbox.guarded(tree)
            except TextError as error:
                yield error
                return
        yield from self._math_faults(
            outline for outline in sorted(outlines) if "$" in outline or "\\" in outline
        )

    @property
    def has_gaps(self) -> bool:
        return self.varies and "gap" in self.source

    def named_gaps(self) -> Iterator[tuple[str, int]]:
        """The part that each gap("name") names, with its line from 0."""
        with suppress(TextError):  # `faults` reports it
            for call in sandbox.parse(self.source).find_all(nodes.Call) if self.has_gaps else ():
                match call:
                    case nodes.Call(node=nodes.Name(name="gap"), args=[nodes.Const(value=str(name))]):
                        yield name, call.lineno - 1

    def _math_faults(self, outlines: Iterable[str]) -> Iterator[TextError]:
        formulas = [tex for outline in outlines for tex in _math_in(markdown.parse(outline, self.inline))]
        for tex in dict.fromkeys(formulas):
            try:
                latex.parse(with_sample_values(tex))
            except latex.LatexError as error:
                start = self.source.find("$" + tex.partition(placeholder(0))[0].partition("\n")[0])
                yield TextError(f"has a fault: {error}", self.source.count("\n", 0, max(start, 0)))

    @cached_property
    def _compiled(self) -> tuple[Template, frozenset[str]]:
        tree = sandbox.parse(self.source)
        names = frozenset(used.name for used in tree.find_all(nodes.Name))
        return sandbox.compiled(sandbox.guarded(tree)), names

    def render(self, scope: Scope) -> Blocks:
        if not self.varies:
            return markdown.parse(self.source, self.inline)
        try:
            return self._filled(scope)
        except TextError as error:
            file, line, what = self.place
            raise QuizgenError(f"{file}:{line + error.line}: {what} {error}") from None

    def _filled(self, scope: Scope) -> Blocks:
        template, names = self._compiled
        rendering = Rendering(scope, self.whole)
        context = {name: scope.shown(name) for name in names if name in scope.values}
        try:
            skeleton = template.render(context, **{sandbox.APPLY: rendering})
        except (TemplateError, TypeError, ValueError) as error:
            raise TextError(f"cannot be filled in: {error}.") from None
        if len(skeleton) > 5 * MAX_LENGTH:
            raise TextError(f"grows past {5 * MAX_LENGTH:,} characters.")
        return rendering.filled(markdown.parse(skeleton, self.inline))


def _math_in(blocks: Blocks) -> list[str]:
    found: list[str] = []

    def note(tex: str) -> str:
        found.append(tex)
        return tex

    markdown.rewrite(blocks, lambda text: (), note)
    return found


def _outline(body: Iterable[nodes.Node], otherwise: bool) -> Iterator[str]:
    """The text with a placeholder for each value, through the first or the last branch of each `if`."""
    for node in body:
        if isinstance(node, nodes.Output):
            for each in node.nodes:
                yield each.data if isinstance(each, nodes.TemplateData) else placeholder(0)
        elif isinstance(node, nodes.If):
            yield from _outline(node.else_ if otherwise else node.body, otherwise)
        elif isinstance(node, nodes.For):
            yield from _outline(node.body, otherwise)
