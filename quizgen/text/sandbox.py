"""Jinja2 for templates that are only data.

Jinja2 keeps its syntax, conditions and loops. Every operator, call, filter and look-up is rewritten as a call
of one function, `APPLY`, so that text reaches no Python object, computes exactly and counts its work.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from quizgen.errors import did_you_mean
from quizgen.solver.table import FUNCTIONS, SPELLINGS
from quizgen.text.figures import FIGURES
from quizgen.text.filters import FILTERS
from quizgen.text.quantity import TextError

APPLY = "_apply"
_ENVIRONMENT = ImmutableSandboxedEnvironment(
    undefined=StrictUndefined, optimized=False, lstrip_blocks=True, trim_blocks=True
)
_ENVIRONMENT.globals.clear()
_KEPT = (
    *(nodes.Template, nodes.TemplateData, nodes.Name, nodes.If, nodes.Assign, nodes.CondExpr, nodes.Keyword),
    *(nodes.And, nodes.Or, nodes.Not, nodes.List, nodes.Dict, nodes.Pair, nodes.Operand),
)
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "in": "in"}
_LINE_END = re.compile(r"^.*[^-+\n]%\}$", re.MULTILINE)
_ALONE = re.compile(r"\s*(?:\{%(?:(?!%\}).)*%\})+")
_TRIPLE_BRACE = re.compile(r"\{\{\{\s*([^{}]*?)\s*\}\}\}?")


def parse(source: str) -> nodes.Template:
    if triple := _TRIPLE_BRACE.search(source):
        raise TextError(
            f'has "{triple[0]}", and Jinja2 cannot read three braces. Write "{{{{ {triple[1]} }}}}": '
            "a value put into math gets its own braces.",
            source.count("\n", 0, triple.start()),
        )
    try:
        return _ENVIRONMENT.parse(_LINE_END.sub(_with_break_kept, source))
    except TemplateSyntaxError as error:
        fix = 'Write a power as "**".' if "'^'" in str(error) else "Check its {{ … }} and {% … %}."
        raise TextError(
            f"cannot be read by Jinja2: {str(error.message).rstrip('.')}. {fix}", error.lineno - 1
        ) from None
    except (RecursionError, ValueError):
        raise TextError("is nested too deeply, or has a number that is too long.") from None


def _with_break_kept(line: re.Match[str]) -> str:
    """A statement alone on its line leaves no line, but one that ends a line of text keeps the break."""
    return line[0] if _ALONE.fullmatch(line[0]) else line[0].removesuffix("%}") + "+%}"


def used_names(tree: nodes.Template) -> Iterator[nodes.Name]:
    """The names that the text needs a value for."""
    called = {id(call.node) for call in tree.find_all(nodes.Call)}
    names = [name for name in tree.find_all(nodes.Name) if id(name) not in called]
    own = {name.name for name in names if name.ctx != "load"}
    return (name for name in names if name.name not in own | {"loop"})


def guarded(tree: nodes.Template) -> nodes.Template:
    try:
        rewritten: nodes.Template = _Guard().visit(tree)
    except RecursionError:
        raise TextError("is nested too deeply.") from None
    rewritten.set_environment(_ENVIRONMENT)
    return rewritten


def compiled(tree: nodes.Template) -> Template:
    try:
        return _ENVIRONMENT.from_string(tree)
    except (RecursionError, SyntaxError, MemoryError):
        raise TextError("is nested too deeply.") from None
    except TemplateSyntaxError as error:
        raise TextError(f"cannot be read by Jinja2: {error.message}.", error.lineno - 1) from None


def _applied(
    at: nodes.Node, operation: str, *args: Any, kwargs: Collection[nodes.Keyword] = ()
) -> nodes.Call:
    operands = [
        arg if isinstance(arg, nodes.Node) else nodes.Const(arg) for arg in (at.lineno - 1, operation, *args)
    ]
    call = nodes.Call(nodes.Name(APPLY, "load"), operands, list(kwargs), None, None)
    call.set_lineno(at.lineno)
    return call


class _Guard(NodeTransformer):
    def visit(self, node: nodes.Node, *_: Any, **__: Any) -> Any:
        if isinstance(node, nodes.Call):
            return self.application(node, node.node.name if isinstance(node.node, nodes.Name) else "")
        if isinstance(node, nodes.Filter) and node.node:
            return self.application(node, node.name, node.node)
        if isinstance(node, nodes.Pow) and isinstance(node.left, (nodes.Neg, nodes.Pow)):
            raise TextError(
                "has -a**b or a**b**c, which Jinja2 groups unlike a formula. Make it a step.", node.lineno - 1
            )
        self.generic_visit(node)
        match node:
            case nodes.Name(name=name) if name.startswith("_") or name == "self":
                pass
            case _ if isinstance(node, _KEPT):
                return node
            case nodes.Const(value=value):
                is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
                return _applied(node, "number", repr(value)) if is_number else node
            case nodes.Tuple():
                return node if node.ctx == "store" else nodes.List(node.items, lineno=node.lineno)
            case nodes.Output():
                node.nodes = [
                    each if isinstance(each, nodes.TemplateData) else _applied(each, "show", each)
                    for each in node.nodes
                ]
                return node
            case nodes.For() if not node.recursive:
                text = sum(len(each.data) for each in node.find_all(nodes.TemplateData))
                body_size = 10 + text + sum(1 for _ in node.find_all(nodes.Node))
                node.iter = _applied(node, "loop", node.iter, body_size)
                return node
            case nodes.BinExpr():
                return _applied(node, "operate", node.operator, node.left, node.right)
            case nodes.Neg():
                return _applied(node, "operate", "-", False, node.node)
            case nodes.Compare():
                return self.comparison(node)
            case nodes.Concat():
                return _applied(node, "call", "|join", nodes.List(node.nodes))
            case nodes.Getattr():
                return _applied(node, "look_up", node.node, node.attr)
            case nodes.Getitem():
                return _applied(node, "look_up", node.node, node.arg)
        raise TextError(
            f'uses "{getattr(node, "name", type(node).__name__)}" of Jinja2, which templates do not have. '
            "They have values, if, for, set, filters and functions.",
            (node.lineno or 1) - 1,
        )

    def application(self, node: nodes.Call | nodes.Filter, name: str, *first: nodes.Expr) -> nodes.Call:
        functions = (each for each in SPELLINGS if not FUNCTIONS[SPELLINGS[each]].random)
        known = {"tex", "gap", *FIGURES, *FILTERS, *functions}
        if name not in known or node.dyn_args or node.dyn_kwargs:
            cause = f'calls "{name}", which is no function or filter.{did_you_mean(name, known)}'
            plain = "calls a method, which text cannot do. Use a filter, as in {{ x | round(2) }}."
            raise TextError(cause if name else plain, node.lineno - 1)
        arguments = [self.visit(each) for each in (*first, *node.args)]
        keywords = [self.visit(each) for each in node.kwargs]
        return _applied(node, "call", "|" + name if name in FILTERS else name, *arguments, kwargs=keywords)

    def comparison(self, node: nodes.Compare) -> nodes.Expr:
        result: nodes.Expr = nodes.Const(True)
        if len(node.ops) > 2:
            raise TextError('chains more than two comparisons. Join them with "and".', node.lineno - 1)
        for left, link in zip([node.expr, *(each.expr for each in node.ops)], node.ops, strict=False):
            test: nodes.Expr = _applied(node, "operate", _COMPARISONS.get(link.op, "in"), left, link.expr)
            result = nodes.And(result, nodes.Not(test) if link.op == "notin" else test)
        return result
