"""One rendering of a text: what its Jinja2 operations do, and where the values go.

A value is first written as a placeholder. The Markdown is then the same for every variant and is parsed once,
no value can be taken for markup, and each is put in as its place needs: as text, or braced in math.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from flint import fmpq
from jinja2.runtime import LoopContext

from quizgen.errors import QuizgenError
from quizgen.formula.latex import to_latex
from quizgen.formula.tree import Node, call, free_names, name, rebuild
from quizgen.solver.algebra import tidy
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.language import check_calls, read_pattern
from quizgen.solver.lookup import entries_at, field_of
from quizgen.solver.numbers import from_decimal
from quizgen.solver.table import SPELLINGS
from quizgen.solver.values import Values, as_list, flatten
from quizgen.text import markdown
from quizgen.text.document import Block, Blocks, Gap, Inline, Math, Plot, Table
from quizgen.text.figures import FIGURES
from quizgen.text.filters import FILTERS
from quizgen.text.quantity import Quantity, TextError, in_text, quantities, tree_of, values_of

# It starts with a digit, so that "${{ low }}-${{ high }}" is money, as "$5-$9" is.
_PLACEHOLDER = re.compile("0\ue000([0-9]+)\ue001")
_LEFT, _RIGHT = name("1"), name("2")
_OPERATIONS = {
    **{op: Node(op, (_LEFT, _RIGHT)) for op in ("+", "*", "/", "==", "!=", "<", "<=", ">", ">=", "in")},
    "-": Node("+", (_LEFT, Node("neg", (_RIGHT,)))),
    "**": Node("^", (_LEFT, _RIGHT)),
    "//": call("floor", Node("/", (_LEFT, _RIGHT))),
    "%": call("mod", _LEFT, _RIGHT),
}
_AWAITS_ARGUMENT = re.compile(
    r"(?:[_^]|\\(?:sqrt(?:\[.*\])?|text\w*|math\w+|hat|bar|overline)"
    r"|\\(?:[dt]?frac|binom)(?:\s*0\ue000\d+\ue001|\s*\{(?:[^{}]|\{[^{}]*\})*\})?)$"
)
_OPEN_SUBSCRIPT = re.compile(r"_\{[^{}]*$")
_OPEN_TEXT = re.compile(r"\\text(?!style)[a-z]*\{[^{}]*$")
_BARE_IN_MATH = re.compile(r"(?<!\\)[%#&]")
_BARE_IN_TEXT = re.compile(r"(?<!\\)[%#&_$]")
_CLASHING_ENDS = {"/": ("/",), "neg": ("-", "- ")}
_FACTOR_END = re.compile(r"(?:[\d)\ue001]|(?<![\\a-zA-Z])[a-zA-Z]+|\\(?:ln|log|exp|sin|cos|tan))$")
_TIGHT_SIGN_END = re.compile(r"(?:[-/]|\\(?:cdot|times|div))$")
_FACTOR_START = re.compile(r"[\w(/]|\\(?:cdot|times|div|left|frac|sqrt|,)")
_RAISED_GROUP_END = re.compile(r"\}\s*\^")
_LOOP_FIELDS = ("index", "first", "last", "length")


class Scope(NamedTuple):
    """What text can speak of."""

    values: Values
    written: Callable[[str], Node | None] = lambda name: None  # the digits that a value is to print with
    symbols: Mapping[str, str] | None = None  # each name's LaTeX
    gap: Callable[[str], Gap | str] | None = None  # what stands in the text for a part's answer

    def shown(self, name: str) -> Any:
        return quantities(self.values[name], self.written(name))


def placeholder(index: int) -> str:
    return f"0\ue000{index}\ue001"


class Rendering:
    def __init__(self, scope: Scope, whole: bool) -> None:
        self.scope = scope
        self.whole = whole
        self.slots: list[Node | Math | Gap | Table | Plot] = []
        self.evaluator = Evaluator({})

    def __call__(self, line: int, operation: str, /, *args: Any, **kwargs: Any) -> Any:
        """`operation` names one of the methods below. Only `sandbox` writes it, never an author."""
        try:
            result = getattr(self, operation)(*args, **kwargs)
            self.evaluator.weigh([result])
        except TextError as error:
            raise TextError(str(error), line) from None
        except QuizgenError as error:
            raise TextError(f"cannot be filled in: {str(error).rstrip('.')}.", line) from None
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            what = f"{args[0].lstrip('|')}()" if operation == "call" else "an operation"
            raise TextError(f"gives {what} values that it cannot take ({error}).", line) from None
        return result

    def number(self, digits: str) -> Quantity:
        return Quantity(from_decimal(digits))

    def loop(self, entries: Any, body_size: int) -> list[Any]:
        self.evaluator.spend(len(as_list(entries)) * body_size)
        return as_list(entries)

    def look_up(self, holder: Any, key: Any) -> Any:
        if isinstance(holder, LoopContext) and key in _LOOP_FIELDS:
            value = getattr(holder, key)
            return value if isinstance(value, bool) else Quantity(fmpq(value))
        return field_of(holder, key) if isinstance(key, str) else entries_at(holder, [values_of(key)])

    def operate(self, op: str, left: Any, right: Any) -> Any:
        if op == "%" and isinstance(left, str):
            return FILTERS["format"](self.whole, left, *(right if isinstance(right, list) else [right]))
        return self.evaluated(_OPERATIONS[op], left, right)

    def evaluated(self, tree: Node, *operands: Any) -> Any:
        self.evaluator.weigh(list(operands))
        values = {str(position): numeric(values_of(each)) for position, each in enumerate(operands, 1)}
        result = quantities(self.evaluator.evaluate_with(tree, values))
        cut = any(isinstance(each, Quantity) and each.cut for each in flatten(list(operands)))
        return result._replace(cut=True) if cut and isinstance(result, Quantity) else result

    def call(self, function: str, /, *args: Any, **kwargs: Any) -> Any:
        self.evaluator.weigh([list(args), kwargs])
        if function == "tex":
            return self.tex(*args, **kwargs)
        if function == "gap":
            return self.gap(*args, **kwargs)
        if function in FIGURES:
            return FIGURES[function](self.whole, *args, **kwargs)
        if function[0] == "|":
            return FILTERS[function[1:]](self.whole, *args, **kwargs)
        if kwargs:
            raise TextError(f"gives {function}() a named argument. Give its arguments in order.")
        positions = (name(str(position + 1)) for position in range(len(args)))
        return self.evaluated(check_calls(call(SPELLINGS[function], *positions)), *args)

    def gap(self, part: Any) -> Gap | str:
        if self.scope.gap is None or not self.whole:
            raise TextError('has a gap, which can stand only in "question" or in an "ask".')
        if not isinstance(part, str):
            raise TextError('gives gap() a value. Give it the name of a part in quotes, as in gap("slope").')
        return self.scope.gap(part)

    def tex(self, formula: str) -> Math:
        """The formula with values put in. A name that has no value is a symbol."""
        pattern = read_pattern(formula, self.scope.values)
        return Math(to_latex(tidy(self._with_values(pattern)), self.scope.symbols))

    def _with_values(self, tree: Node) -> Node:
        if tree.op in ("name", "index", "field") and free_names(tree) <= self.scope.values.keys():
            return tree_of(self._picked(tree), self.whole)
        return rebuild(tree, self._with_values)

    def _picked(self, tree: Node) -> Any:
        """The value of `xs[1]` or `fit.coef[2]`, with the digits that it is to print with."""
        if tree.op == "name":
            return self.scope.shown(tree.text)
        if tree.op == "field":
            return field_of(self._picked(tree.args[0]), tree.text)
        if tree.op != "index":
            return quantities(self.evaluator.evaluate_with(tree, self.scope.values))
        return entries_at(
            self._picked(tree.args[0]), [values_of(self._picked(each)) for each in tree.args[1:]]
        )

    def show(self, shown: Any) -> str:
        self.evaluator.weigh([shown])
        if isinstance(shown, str) and shown.count("$") > 1:
            return shown  # a setting's words may hold math of their own
        self.slots.append(
            shown if isinstance(shown, (Math, Gap, Table, Plot)) else tree_of(shown, self.whole)
        )
        return placeholder(len(self.slots) - 1)

    def filled(self, skeleton: Blocks) -> Blocks:
        return markdown.rewrite(skeleton, self._in_text, self._in_math) if self.slots else skeleton

    def _in_text(self, text: str) -> Iterator[Inline | Block]:
        pieces = _PLACEHOLDER.split(text)
        for position, piece in enumerate(pieces):
            slot = self.slots[int(piece) % len(self.slots)] if position % 2 else piece
            if not isinstance(slot, Node):
                yield slot
                continue
            clashing = _CLASHING_ENDS.get(slot.op, ())
            crowded = pieces[position + 1].startswith("^") or pieces[position - 1].endswith(clashing)
            words = in_text(slot, self.scope.symbols)
            yield from ("(", *words, ")") if crowded and slot.op in ("neg", "/", "+") else words

    def _in_math(self, tex: str) -> str:
        def braced(match: re.Match[str]) -> str:
            slot = self.slots[int(match[1]) % len(self.slots)]
            if isinstance(slot, (Table, Plot)):
                raise TextError("puts a table or a plot inside math.")
            if isinstance(slot, Gap):
                raise TextError('has a gap inside math. End the math before it, as in $x =$ {{ gap("x") }}.')
            if isinstance(slot, Math):
                inner = slot.tex
            elif slot.op == "text":
                inner = _text_in_math(slot.text, tex[: match.start()])
            else:
                inner = to_latex(slot, self.scope.symbols)
            before, after = tex[: match.start()].rstrip(), tex[match.end() :].lstrip()
            if isinstance(slot, Node) and _needs_brackets(slot, inner, before[-200:], after):
                return rf"\left({inner}\right)"
            return f"{{{inner}}}"

        return _PLACEHOLDER.sub(braced, tex)


def _text_in_math(text: str, before: str) -> str:
    """A text value is LaTeX, such as `x_1`. One that cannot be, such as "R&D", is set as words."""
    if _OPEN_TEXT.search(before[-200:]):
        return _BARE_IN_TEXT.sub(r"\\\g<0>", text)
    if _BARE_IN_MATH.search(text) and r"\begin" not in text:
        if "\\" not in text and any(map(str.isalpha, text)):
            return r"\text{" + _BARE_IN_TEXT.sub(r"\\\g<0>", text) + "}"
        text = _BARE_IN_MATH.sub(r"\\\g<0>", text)
    return re.sub(r"(?<=\d),(?=\d{3})", "{,}", text)


def _needs_brackets(value: Node, tex: str, before: str, after: str) -> bool:
    """Whether the value would change its meaning among its neighbours, as a sum does after a minus."""
    if before.endswith("{") and _RAISED_GROUP_END.match(after):
        # The author's own braces do not print, so the power stands right beside the value.
        before, after = before[:-1].rstrip(), "^"
    if value.op == "text" or _AWAITS_ARGUMENT.search(before):
        return False
    side_by_side = bool(_FACTOR_END.search(before))
    if value.op in ("+", "neg") and (side_by_side or _TIGHT_SIGN_END.search(before)):
        return True
    if (value.op == "neg" and before.endswith("+")) or (value.op == "+" and _FACTOR_START.match(after)):
        return True
    compound = value.op in ("+", "*", "/", "^", "neg")
    in_subscript = bool(_OPEN_SUBSCRIPT.search(before))  # where 1 and 2 side by side name a cell
    merges = (
        side_by_side
        and not in_subscript
        and before[-1] in "0123456789\ue001"
        and (tex[0].isdigit() or value.op == "/")
    )
    return merges or (compound and after.startswith(("^", "!"))) or (value.op == "*" and before.endswith("/"))


def with_sample_values(tex: str) -> str:
    return _PLACEHOLDER.sub("{1}", tex)
