"""Tokens to a tree, by recursive descent."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations

from quizgen.formula.tokens import END, NO_LATEX, StudentVocabulary, Token, Vocabulary
from quizgen.formula.tree import (
    COMPARISONS,
    MAX_HEIGHT,
    NO_VALUE,
    ONE,
    RELATIONS,
    TRUE,
    FormulaError,
    LimitError,
    Node,
    alternatives,
    as_condition,
    call,
    check_size,
    negative,
    number,
)

MAX_BRACKETS = 50
MAX_AUTHOR_TOKENS = 50_000
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_LEAVES = frozenset({"number", "name", "constant", "text"})
_FACTOR_STARTS = frozenset({"name", "constant", "function", "log", "(", "[", "{"})
_ENDINGS = frozenset({"end", ")", "]", "}"})
_POSTFIXES = frozenset({"^", "!", "%", "[", "."})
_INVERTIBLE = re.compile("(sin|cos|tan|cot|sec|csc)h?")
_SIGNED_EXPONENT = re.compile(r"([\d.]+)([eE])([-+])(\d+)")
_EULER = Node("constant", (), "e")


def parse(text: str, vocabulary: Vocabulary) -> Node:
    """An author's formula. One that could be read in two ways is refused, as it could give a wrong key."""
    tree, doubts = _parsed(vocabulary.tokens(text), vocabulary)
    if doubts:
        raise FormulaError(f'"{text}" can be read in two ways. Add brackets or a "*".')
    return tree


def readings(text: str, vocabulary: Vocabulary) -> Iterator[Node]:
    """The usual reading of a student's formula, then any others: `1/2x` gives (1/2)x and 1/(2x)."""
    tokens = vocabulary.tokens(text)
    tree, doubts = _parsed(tokens, vocabulary)
    yield tree
    for count in (1, 2) if doubts else ():
        for unusual in combinations(sorted(doubts), count):
            try:
                yield _parsed(tokens, vocabulary, unusual)[0]
            except FormulaError:
                continue


def _parsed(
    tokens: list[Token], vocabulary: Vocabulary, unusual: tuple[str, ...] = ()
) -> tuple[Node, set[str]]:
    """The tree, and what could be read another way. `x = ±2` gives `x = -2 or x = 2`."""
    parser = _Parser(tokens, vocabulary, unusual)
    try:
        return parser.whole(), parser.doubts
    except FormulaError:
        if parser.next.kind not in ("±", "∓") or (vocabulary.for_student and not vocabulary.algebraic):
            raise
    equations: list[Node] = []
    for signs in ({"±": "-", "∓": "+"}, {"±": "+", "∓": "-"}):
        signed = [token._replace(kind=signs.get(token.kind, token.kind)) for token in tokens]
        parser = _Parser(signed, vocabulary, unusual)
        equations += alternatives(parser.whole())
    if any(equation.op != "=" for equation in equations):
        raise FormulaError('"±" can stand only in an equation, as in x = ±2.')
    return _joined("or", list(dict.fromkeys(equations))), parser.doubts


class _Parser:
    def __init__(self, tokens: list[Token], vocabulary: Vocabulary, unusual: tuple[str, ...] = ()) -> None:
        self.tokens = [*tokens, END]
        self.at = 0
        self.next = self.tokens[0]
        self.vocabulary = vocabulary
        self.student = vocabulary.for_student
        self.unusual = unusual
        self.doubts: set[str] = set()
        self.brackets = self.depth = self.open_bars = 0

    def whole(self) -> Node:
        if len(self.tokens) > MAX_AUTHOR_TOKENS:
            raise LimitError(f"The formula has more than {MAX_AUTHOR_TOKENS:,} signs and names.")
        tree = self.comparison() if self.student and not self.vocabulary.algebraic else self.item_rule()()
        if self.next is not END:
            raise self.unexpected()
        return check_size(tree, 2 * MAX_AUTHOR_TOKENS) if len(self.tokens) > MAX_HEIGHT // 2 else tree

    def item_rule(self) -> Callable[[], Node]:
        """What may stand in brackets. A student's number has no conditions in it."""
        if not self.student:
            return self.logic
        return self.cases if self.vocabulary.algebraic else self.sum

    def take(self) -> Token:
        token = self.next
        self.at += 1
        self.next = self.tokens[self.at]
        return token

    def accept(self, kind: str) -> bool:
        return self.next.kind == kind and bool(self.take())

    def expect(self, kind: str) -> Token:
        if self.next.kind == kind:
            return self.take()
        if self.next is END or self.next.kind in ")]}":
            raise FormulaError(f'A "{kind}" is missing {self.place()}.')
        raise self.unexpected()

    def other_reading(self, doubt: str) -> bool:
        """Note that the text can be read in two ways here, and say whether to take the unusual one."""
        self.doubts.add(doubt)
        return doubt in self.unusual

    def place(self) -> str:
        before = "".join(token.typed for token in self.tokens[: self.at]).strip()
        return f'after "{"…" if len(before) > 20 else ""}{before[-20:]}"' if before else "at the start"

    def unexpected(self) -> FormulaError:
        kind, typed = self.next.kind, self.next.typed.strip()[:20]
        if kind == "end":
            return FormulaError(f"A number or a name is missing {self.place()}.")
        if kind == "\\":
            return FormulaError(NO_LATEX)
        if kind == "number" and self.at:
            return FormulaError(f'A sign such as "*" or "+" is missing {self.place()}, before "{typed}".')
        if kind in ")]}" and not self.brackets and self.at:
            return FormulaError(f'The "{kind}" {self.place()} closes nothing. Remove it, or open a bracket.')
        shown = typed if typed.isprintable() else ascii(typed)[1:-1]
        return FormulaError(f'"{shown}" does not belong {self.place()}. Remove it, or complete the formula.')

    def deeper(self, rule: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MAX_BRACKETS + 20:
            raise LimitError("The formula is nested too deeply.")
        tree = rule()
        self.depth -= 1
        return tree

    def cases(self) -> Node:
        """A student's `0 if x < 5; x - 5 otherwise`, as nested calls of `where`."""
        value = self.sum()
        if self.next.kind in _ENDINGS:
            return value
        value = self.logic(value)
        has_condition = self.next.kind == "if" or (
            self.next.kind == "," and self.tokens[self.at + 1].kind == "if"
        )
        return self.after_value(value) if has_condition else value

    def after_value(self, value: Node) -> Node:
        if self.next.kind == "," and self.tokens[self.at + 1].kind in ("if", "else"):
            self.take()
        if self.accept("else") or not self.accept("if"):
            return _as_value(value)
        condition, rest = as_condition(self.logic()), NO_VALUE
        parted = self.accept(",") or self.accept(";")
        if self.accept("else") or parted:
            rest = self.deeper(lambda: self.after_value(self.sum()))
        return call("where", condition, _as_value(value), rest)

    def logic(self, start: Node | None = None) -> Node:
        """`start` is its first sum, where that has been read."""
        first = self.comparison(start) if start else self.negation()
        if self.next.kind not in ("and", "or"):
            return first
        groups = [[first]]
        while self.next.kind in ("and", "or"):
            if self.take().kind == "or":
                groups.append([])
            groups[-1].append(self.negation())
        return _joined("or", [_joined("and", conditions) for conditions in groups])

    def negation(self) -> Node:
        return Node("not", (self.deeper(self.negation),)) if self.accept("not") else self.comparison()

    def comparison(self, start: Node | None = None) -> Node:
        left = start or self.sum()
        if self.accept(":"):
            left = Node(":", (left, self.sum()))
        if self.accept("="):
            return Node("=", (left, self.sum()))
        if self.student and not self.vocabulary.algebraic:
            return left
        if self.accept("not"):
            self.expect("in")
            return Node("not", (Node("in", (left, self.sum())),))
        links = []
        while self.next.kind in COMPARISONS:
            links.append(Node(self.take().kind, (left, right := self.sum())))
            left = right
        return _joined("and", links) if links else left

    def sum(self) -> Node:
        terms = [] if self.next.kind in ("+", "-") else [self.product()]
        while self.next.kind in ("+", "-"):
            terms.append(self.product() if self.take().kind == "+" else negative(self.product()))
        return terms[0] if len(terms) == 1 else Node("+", tuple(terms))

    def product(self) -> Node:
        factors = [self.power()]
        while True:
            if self.next.kind == "*":
                self.take()
                factors.append(self.power())
            elif self.next.kind == "/":
                self.take()
                divisor = self.power()
                if self.at_factor() and self.other_reading("/"):
                    divisor = self.juxtaposed(divisor)
                factors = [Node("/", (_joined("*", factors), divisor))]
            elif self.at_factor():
                factors.append(self.power())
            else:
                return factors[0] if len(factors) == 1 else Node("*", tuple(factors))

    def at_factor(self) -> bool:
        """Whether a factor follows with no sign before it."""
        kind = self.next.kind
        if kind in _FACTOR_STARTS:
            return self.student or kind not in "[{"
        if kind == "number":
            return self.tokens[self.at - 1].kind in ")!" and self.next.text[0] != "."
        if kind != "|":
            return False
        if not self.open_bars:
            return True
        nested = self.tokens[self.at - 1].kind == "number" and self.tokens[self.at + 1].kind == "name"
        return self.student and nested and self.other_reading("|")

    def juxtaposed(self, first: Node, stop_at_function: bool = False) -> Node:
        factors = [first]
        while self.at_factor() and not (stop_at_function and self.next.kind in ("function", "log")):
            factors.append(self.deeper(self.power))
        return _joined("*", factors)

    def power(self) -> Node:
        token = self.next
        if token.kind in _LEAVES:
            if token.kind == "number" and self.vocabulary.algebraic and self.splits_at_e(token):
                return self.power()
            self.take()
            base = Node(token.kind, (), token.text)
        elif token.kind in ("-", "+"):
            self.take()
            return negative(self.deeper(self.power)) if token.kind == "-" else self.deeper(self.power)
        else:
            base = self.enclosed()
        return self.postfixes(base) if self.next.kind in _POSTFIXES else base

    def splits_at_e(self, token: Token) -> bool:
        """Read `2e-1` as 2e − 1 where e is a variable, and as its other reading where it is Euler's."""
        parts = len(token.text) > 3 and _SIGNED_EXPONENT.fullmatch(token.text)
        if not parts:
            return False
        declared = parts[2] in self.vocabulary.names
        if (parts[2] == "E" and not declared) or declared == self.other_reading("e"):
            return False
        self.tokens[self.at : self.at + 1] = self.vocabulary.tokens(" ".join(parts.groups()))
        self.next = self.tokens[self.at]
        return True

    def postfixes(self, base: Node) -> Node:
        while True:
            if self.accept("^"):
                exponent = self.exponent()
                return call("exp", exponent) if base == _EULER else Node("^", (base, exponent))
            if self.accept("!"):
                if self.next.kind == "!":
                    raise FormulaError('A double factorial "!!" is not read. Type (n!)! or the product.')
                base = call("factorial", base)
            elif self.accept("%"):
                base = Node("%", (base,))
            elif self.student:
                return base
            elif self.next.kind == "[":
                base = Node("index", (base, *self.bracketed(self.items).args))
            elif self.accept("."):
                base = Node("field", (base,), self.expect("name").text)
            else:
                return base

    def exponent(self) -> Node:
        exponent = self.deeper(self.power)
        unclosed = self.tokens[self.at - 1].kind not in ")]}"
        if unclosed and self.at_factor() and not self.next.typed[0].isspace() and self.other_reading("^"):
            return self.juxtaposed(exponent)
        return exponent

    def enclosed(self) -> Node:
        kind = self.next.kind
        if kind in ("function", "log"):
            return self.application()
        if kind == "(" or (self.student and kind in _CLOSING):
            return self.bracketed(self.item_rule())
        if kind in _CLOSING:
            return self.bracketed(self.items if kind == "[" else self.fields)
        if not self.accept("|"):
            raise self.unexpected()
        self.open_bars += 1
        inside = self.deeper(self.sum)
        self.open_bars -= 1
        self.expect("|")
        return call("abs", inside)

    def bracketed(self, rule: Callable[[], Node]) -> Node:
        closing = _CLOSING[self.take().kind]
        self.brackets += 1
        if self.brackets > MAX_BRACKETS:
            raise LimitError(f"The formula is more than {MAX_BRACKETS} brackets deep.")
        open_bars, self.open_bars = self.open_bars, 0
        inside = rule()
        self.expect(closing)
        self.brackets, self.open_bars = self.brackets - 1, open_bars
        return inside

    def application(self) -> Node:
        token = self.take()
        function, base = ("log", (number(token.text),)) if token.kind == "log" else (token.text, ())
        exponent = None
        if self.accept("^"):
            exponent = self.bracketed(self.sum) if self.next.kind in _CLOSING else self.small_exponent()
            if exponent == negative(ONE) and _INVERTIBLE.fullmatch(function):
                function, exponent = "a" + function, None
        if self.next.kind in _CLOSING:
            arguments = self.bracketed(self.items).args
        else:
            arguments = (self.bare_argument(radical=not token.typed[-1].isalnum()),)
        if isinstance(self.vocabulary, StudentVocabulary):
            if base and len(arguments) != 1:
                raise FormulaError(f'"{token.typed.strip()[:20]}" takes one argument, as it names its base.')
            self.vocabulary.check_arguments(function, len(arguments))
            if function == "where":
                arguments = (as_condition(arguments[0]), *arguments[1:])
        applied = call(function, *arguments, *base)
        return applied if exponent is None else Node("^", (applied, exponent))

    def small_exponent(self) -> Node:
        """The 2 of `sin^2 x`."""
        minus = self.accept("-")
        digits = number(self.expect("number").text)
        return negative(digits) if minus else digits

    def bare_argument(self, radical: bool) -> Node:
        """`sin 2x` is usually sin(2x), but `√2x` is (√2)x and `ln p/q` is (ln p)/q."""
        argument = self.deeper(self.power)
        if self.at_factor() and self.next.kind not in ("function", "log"):
            usually_inside = not radical and not self.next.typed[0].isspace()
            if usually_inside != self.other_reading("f"):
                argument = self.juxtaposed(argument, stop_at_function=True)
        if self.next.kind == "/" and not radical and self.other_reading("f/"):
            self.take()
            argument = Node("/", (argument, self.deeper(self.power)))
        return argument

    def items(self) -> Node:
        item = self.item_rule()
        items = [] if self.next.kind in ")]" else [item()]
        if self.accept("for"):
            loop = self.comprehension(items[0])
            # `sum(x^2 for x in xs)` has one argument, while `[x^2 for x in xs]` is the list itself.
            return Node("list", (loop,)) if self.next.kind == ")" else loop
        while self.accept(","):
            items.append(item())
        return Node("list", tuple(items))

    def comprehension(self, body: Node) -> Node:
        variable = self.expect("name").text
        self.expect("in")
        source = self.sum()
        if self.accept("with"):
            previous = self.expect("name").text
            self.expect("=")
            return Node("running", (body, source, self.sum()), f"{variable} {previous}")
        return Node("each", (body, source, self.logic() if self.accept("if") else TRUE), variable)

    def fields(self) -> Node:
        fields: list[Node] = []
        while not fields or self.accept(","):
            field = (self.take() if self.next.kind == "name" else self.expect("text")).text
            self.expect(":")
            fields.append(Node("field", (self.logic(),), field))
        return Node("record", tuple(fields))


def _as_value(tree: Node) -> Node:
    if tree.op in RELATIONS:
        raise FormulaError("Type each case as a formula and its condition, as in 0 if x < 1; x otherwise.")
    return tree


def _joined(op: str, operands: list[Node]) -> Node:
    return operands[0] if len(operands) == 1 else Node(op, tuple(operands))
