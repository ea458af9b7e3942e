"""Reading handout format 1, whose tags were the names of classes and parameters in release 0.1.0."""

from typing import Any

from msgspec import Struct

from quizgen.answers.reader_tags import CUSTOM

_BLOCKS = {
    "Math": "math",
    "Styled": "styled",
    "Paragraph": "paragraph",
    "Equation": "equation",
    "Table": "table",
    "Listing": "list",
    "Verbatim": "verbatim",
    "Plot": "plot",
}
_READERS = {
    "NumberReader": "number",
    "ListReader": "list",
    "MatrixReader": "matrix",
    "IntervalReader": "interval",
    "ExpressionReader": "expression",
    "EquationReader": "equation",
    "ChoiceReader": "choice",
    "SelectReader": "select",
    "OrderReader": "order",
    "MatchReader": "match",
    "TextReader": "text",
    "ProseReader": "prose",
}


class Format1(Struct):
    handout: dict[str, Any]
    inputs: dict[str, dict[str, Any]]

    def upgraded(self) -> dict[str, Any]:
        """The JSON value of the same handout in format 2."""
        inputs = {label: _input(settings) for label, settings in self.inputs.items()}
        return {"format": 2, "handout": _retagged(self.handout), "inputs": inputs}


def _retagged(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_retagged, value))
    if not isinstance(value, dict):
        return value
    fields = {name: _retagged(held) for name, held in value.items() if name != "is"}
    return fields | {"type": _BLOCKS.get(str(value.get("is")))}


def _input(old: dict[str, Any]) -> dict[str, Any]:
    reader = str(old.get("reader"))
    settings = {"options" if name == "texts" else name: value for name, value in old.items()}
    return {"type": _READERS.get(reader, CUSTOM + reader), "settings": settings}
