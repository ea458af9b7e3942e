"""The names in a Jinja2 tree: those that it needs, prints, rounds and calls."""

from collections.abc import Iterator

from jinja2 import nodes

from quizgen.text.filters import ROUNDING_FILTERS

_FOR_MISSING = ("default", "d", "defined", "undefined")


def _own_names(tree: nodes.Template) -> set[str]:
    """The names that the text itself gives a value."""
    stored = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
    return {"loop", *stored, *(macro.name for macro in tree.find_all(nodes.Macro))}


def may_be_missing(node: nodes.Node) -> bool:
    """Whether this is a filter or a test that takes a value which is not there."""
    return isinstance(node, (nodes.Filter, nodes.Test)) and node.name in _FOR_MISSING


def used_names(tree: nodes.Template) -> Iterator[nodes.Name]:
    """The names that the text needs a value for."""
    called = {id(call.node) for call in tree.find_all(nodes.Call)}
    guards = filter(may_be_missing, tree.find_all((nodes.Filter, nodes.Test)))
    optional = {guard.node.name for guard in guards if isinstance(guard.node, nodes.Name)}
    spared = _own_names(tree) | optional
    return (name for name in tree.find_all(nodes.Name) if id(name) not in called and name.name not in spared)


def printed_names(tree: nodes.Template) -> frozenset[str]:
    """The names that the text always prints as they are, as in {{ n }}."""
    outputs = (node for node in tree.body if isinstance(node, nodes.Output))
    return frozenset(node.name for output in outputs for node in output.nodes if isinstance(node, nodes.Name))


def rounded_names(tree: nodes.Template) -> frozenset[str]:
    """The names whose values may reach a filter that rounds."""
    names: set[str] = set()
    for node in tree.find_all((nodes.Filter, nodes.Call, nodes.Mod, nodes.FilterBlock)):
        if isinstance(node, (nodes.Mod, nodes.FilterBlock)) or callee(node) in {"map", *ROUNDING_FILTERS}:
            names.update(name.name for name in node.find_all(nodes.Name))
    if names & _own_names(tree):
        names.update(name.name for name in tree.find_all(nodes.Name))
    return frozenset(names)


def callee(node: nodes.Node) -> str:
    """The name of a filter or a function, or that of a method after a dot."""
    match node:
        case nodes.Filter(name=name) | nodes.Call(node=nodes.Name(name=name)):
            return name
        case nodes.Call(node=nodes.Getattr(attr=method)):
            return f".{method}"
    return ""
