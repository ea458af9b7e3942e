"""What a setting holds and what it is for, as JSON Schema, so that an editor can offer and check it.

A reader takes every scalar as text, so a schema accepts whatever an editor's YAML may make of one.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from quizgen.solver.symbolic.domains import NAMED_DOMAINS

Schema = dict[str, Any]
Meanings = Mapping[str, tuple[Schema, str]]  # for each key, what it holds and what it is for

_SCALARS = ["string", "number", "boolean", "null"]
TEXT: Schema = {"type": _SCALARS}
FORMULA: Schema = {"type": [*_SCALARS, "array"]}
NUMBER: Schema = {"type": ["number", "string"]}
FLAG: Schema = {"enum": [True, False, "yes", "no", "on", "off"]}
ENDS: Schema = {"type": "array", "items": NUMBER, "minItems": 2, "maxItems": 2}


def one_of(words: Iterable[str]) -> Schema:
    return {"enum": [*words]}


def whole(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def mapping_of(keys: Iterable[str], meanings: Meanings, required: Iterable[str] = ()) -> Schema:
    """A mapping with these keys and no others."""
    properties = {key: {**meanings[key][0], "description": meanings[key][1]} for key in keys}
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


def named(value: Schema) -> Schema:
    """A mapping whose keys the author chooses."""
    return {"type": ["object", "null"], "additionalProperties": value}


def listed(item: Schema) -> Schema:
    """A list. One value counts as a list of one."""
    return {"if": {"type": ["array", "null"]}, "then": {"items": item}, "else": item}


def short_or(short: Schema, mapping: Schema) -> Schema:
    """A mapping, or the value of its main key alone."""
    return mapping | {"type": ["object", *short["type"]]}


def form_among(forms: Iterable[str]) -> Meanings:
    return {"form": (one_of(forms), "The form that the answer must have.")}


# Settings that mean the same in every answer type that has them.
COMMON_SETTINGS: Meanings = {
    "answer": (FORMULA, "The key. By default, the step of the part's name."),
    "decimals": (whole(0, 30), "The decimal places asked for."),
    "sigfigs": (whole(1, 30), "The significant figures asked for."),
    "abs": (NUMBER, "How far from the key an answer may be."),
    "rel": (NUMBER, "How far from the key an answer may be, as a share of the key."),
    "exact": (FLAG, "With true, only the exact value is right."),
    "unit": (TEXT, "The unit of the answer, such as % or $."),
    "unit_required": (FLAG, "With true, the unit is not printed, and the student has to type one."),
    "within": (ENDS, "The values that make sense, such as [0, 1] or [0, inf]."),
    "as": (one_of(["choice"]), "Set the number as five options."),
    "up_to": (one_of(["sign"]), "What an answer may differ from the key by."),
    "variables": (
        {"anyOf": [listed(TEXT), named({"anyOf": [one_of(NAMED_DOMAINS), ENDS]})]},
        "Symbols, as a list or with a domain each.",
    ),
    "show": (whole(2, 26), "How many of the pool are drawn."),
    "shuffle": (FLAG, "With false, the pool's order is kept."),
}
