"""A tree as text that parses back to the same value, and that a student could type."""

from quizgen.formula.tree import COMPARISONS, TRUE, Node

LOOSEST, RELATION, SUM, PRODUCT, POWER, ATOM = range(6)
_STRENGTH = {
    **dict.fromkeys(("or", "and", "not"), LOOSEST),
    **dict.fromkeys((*COMPARISONS, "=", ":"), RELATION),
    "+": SUM,
    "neg": SUM,
    "*": PRODUCT,
    "/": PRODUCT,
    "^": POWER,
    "%": POWER,
}


def strength(tree: Node) -> int:
    """How tightly the operation binds: an operand weaker than its place needs brackets."""
    return _STRENGTH.get(tree.op, ATOM)


def to_source(tree: Node, least: int = LOOSEST) -> str:
    text = _unbracketed(tree)
    return f"({text})" if strength(tree) < least else text


def _unbracketed(tree: Node) -> str:
    op, args, text = tree
    match op:
        case "number" | "name" | "constant":
            return text
        case "text":
            return _quoted(text)
        case "+":
            rest = (
                f" - {to_source(term.args[0], PRODUCT)}" if term.op == "neg" else f" + {to_source(term, SUM)}"
                for term in args[1:]
            )
            return to_source(args[0], SUM) + "".join(rest)
        case "neg":
            return "-" + to_source(args[0], PRODUCT)
        case "*":
            return "*".join(to_source(arg, POWER if arg.op == "/" else PRODUCT) for arg in args)
        case "/":
            return f"{to_source(args[0], PRODUCT)}/{to_source(args[1], POWER)}"
        case "^":
            return f"{to_source(args[0], ATOM)}^{to_source(args[1], ATOM)}"
        case "%":
            return to_source(args[0], ATOM) + "%"
        case ":":
            return f"{to_source(args[0], SUM)}:{to_source(args[1], SUM)}"
        case "call":
            return f"{text}({', '.join(map(to_source, args))})"
        case "list":
            return f"[{', '.join(map(to_source, args))}]"
        case "index":
            return f"{to_source(args[0], ATOM)}[{', '.join(map(to_source, args[1:]))}]"
        case "field":
            return f"{to_source(args[0], ATOM)}.{text}"
        case "record":
            return "{" + ", ".join(f"{_quoted(arg.text)}: {to_source(arg.args[0])}" for arg in args) + "}"
        case "each" | "running":
            variable, _, previous = text.partition(" ")
            tail = f" with {previous} = " if previous else " if "
            tail = "" if args[2] == TRUE else tail + to_source(args[2])
            return f"[{to_source(args[0])} for {variable} in {to_source(args[1], SUM)}{tail}]"
        case "not":
            return "not " + to_source(args[0], RELATION)
    return f" {op} ".join(to_source(arg, strength(tree) + 1) for arg in args)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
