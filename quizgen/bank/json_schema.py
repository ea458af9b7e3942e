"""JSON Schemas for editors, made from the tables of keys that the readers use.

A reader takes every scalar as text, so a schema accepts whatever an editor's YAML may make of one.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from quizgen.answers.lettered.options import OPTION_KEYS
from quizgen.answers.numeric.number import NUMBER_FORMS
from quizgen.answers.registry import ANSWER_TYPES, PART_KEYS
from quizgen.answers.symbolic.expression import ExpressionType
from quizgen.bank.exam import EXAM_KEYS, MAX_PROBLEMS, SECTION_KEYS
from quizgen.bank.givens import GIVEN_KEYS
from quizgen.bank.template_file import ALTERNATIVE_KEYS, EXAMPLE_KEYS, MISTAKE_KEYS, STEP_KEYS, TEMPLATE_KEYS
from quizgen.solver.domains import NAMED_DOMAINS

Schema = dict[str, Any]
Meanings = Mapping[str, tuple[Schema, str]]  # for each key, what it holds and what it is for

_DRAFT = "http://json-schema.org/draft-07/schema#"
_SCALARS = ["string", "number", "boolean", "null"]
_TEXT: Schema = {"type": _SCALARS}
_FORMULA: Schema = {"type": [*_SCALARS, "array"]}
_NUMBER: Schema = {"type": ["number", "string"]}
_FLAG: Schema = {"enum": [True, False, "yes", "no", "on", "off"]}
_ENDS: Schema = {"type": "array", "items": _NUMBER, "minItems": 2, "maxItems": 2}
_AS: Schema = {"enum": ["choice"]}


def _whole(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _fields(keys: Iterable[str], meanings: Meanings, required: Iterable[str] = ()) -> Schema:
    properties = {key: {**meanings[key][0], "description": meanings[key][1]} for key in keys}
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


def _named(each: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": each}


def _listed(each: Schema) -> Schema:
    """One value counts as a list of one."""
    return {"if": {"type": ["array", "null"]}, "then": {"items": each}, "else": each}


def _or_fields(short: Schema, fields: Schema) -> Schema:
    return fields | {"type": ["object", *short["type"]]}


_GIVEN: Meanings = {
    "from": (_FORMULA, "The first value of a range."),
    "to": (_FORMULA, "The last value of a range."),
    "step": (_FORMULA, "The gap between the values of a range. By default 1."),
    "except": (_FORMULA, "Values of the range that are never drawn."),
    "choose": (_FORMULA, "Numbers, words, lists or mappings, of which one is drawn."),
    "value": ({}, "A fixed list or text."),
    "is": (_FORMULA, "A formula over earlier givens. It may call samplers."),
    "tex": (_TEXT, "Its symbol in solutions, in LaTeX."),
}
_STEP: Meanings = {
    "is": (_FORMULA, "The formula."),
    "tex": _GIVEN["tex"],
    "say": (_TEXT, "The sentence before it in the solution. It serves as a hint too."),
    "shown": (_whole(0, 10), "The question prints it to so many decimals, which later steps use."),
    "carry": (_FLAG, "With false, it is never taken as rounded, nor replaced by a student's answer."),
    "work": (_FLAG, "With false, the solution shows its result but not its formula."),
    "hide": (_FLAG, "With true, the solution leaves it out."),
}
_ROUTE: Meanings = {
    "use": (_named(_FORMULA), "Formulas in place of steps or givens. A step's own name is its usual value."),
    "say": (_TEXT, "What the student is told. It must not state the key."),
    "credit": (_TEXT, "The share of the part's points that it earns. By default 0."),
    "may_coincide": (_FLAG, "With true, a draw is kept even if this mistake is marked right."),
}
_EXAMPLE: Meanings = {
    "given": (_named({}), "Pinned givens."),
    "expect": (_named(_FORMULA), "Values of steps or parts, each compared to the digits written."),
    "responses": (_named(_named(_TEXT)), "For a part, typed texts with the status or reason that each gets."),
}
_OPTION: Meanings = {
    "text": (_TEXT, "The option's words."),
    "right": (_TEXT, "True, false, or a condition. By default false."),
    "say": (_TEXT, "Why it is right or wrong."),
    "group": (_TEXT, "At most one option of a group is shown."),
}
_VARIABLES = (
    {"anyOf": [_listed(_TEXT), _named({"anyOf": [{"enum": [*NAMED_DOMAINS]}, _ENDS]})]},
    "Symbols, as a list or with a domain each.",
)
_PART: Meanings = {
    "ask": (_TEXT, "What is asked. Write it to stand alone."),
    "type": ({"enum": [*ANSWER_TYPES]}, "The kind of answer. By default number."),
    "points": (_NUMBER, "By default 1."),
    "follow_through": (_TEXT, "The share earned by working rightly from a wrong earlier answer."),
    "space": (_NUMBER, "Room to work on paper, in centimetres."),
    "answer": (_FORMULA, "The key. By default, the step of the part's name."),
    "decimals": (_whole(0, 30), "The decimal places asked for."),
    "sigfigs": (_whole(1, 30), "The significant figures asked for."),
    "abs": (_NUMBER, "How far from the key an answer may be."),
    "rel": (_NUMBER, "How far from the key an answer may be, as a share of the key."),
    "exact": (_FLAG, "With true, only the exact value is right."),
    "unit": (_TEXT, "The unit of the answer, such as % or $."),
    "form": (_TEXT, "The form that the answer must have."),
    "within": (_ENDS, "The values that make sense, such as [0, 1] or [0, inf]."),
    "as": (_AS, "Set the number as five options."),
    "variables": _VARIABLES,
    "forbid": (_listed(_TEXT), "Functions that the answer must not use."),
    "up_to": ({"enum": ["constant", "sign"]}, "What an answer may differ from the key by."),
    "ordered": (_FLAG, "With false, the entries may come in any order."),
    "options": (_listed(_or_fields(_TEXT, _fields(OPTION_KEYS, _OPTION, ["text"]))), "The pool of options."),
    "show": (_whole(2, 26), "How many of the pool are drawn."),
    "shuffle": (_FLAG, "With false, the pool's order is kept."),
    "items": (_listed(_TEXT), "The items, in their right order."),
    "pairs": ({"type": "array", "items": _ENDS | {"items": _TEXT}}, "Pairs of texts that belong together."),
    "rubric": (_listed(_TEXT), "What the person who marks it looks for."),
}


def _part() -> Schema:
    """The keys on offer follow the part's type."""
    cases = []
    for name, kind in ANSWER_TYPES.items():
        own = _fields((*PART_KEYS, *kind.KEYS), _PART)
        if "form" in kind.KEYS:
            forms = kind.FORMS if issubclass(kind, ExpressionType) else NUMBER_FORMS
            own["properties"]["form"]["enum"] = [*forms]
        test = {"type": "object", "properties": {"type": {"const": name}}}
        cases.append({"if": test if name == "number" else test | {"required": ["type"]}, "then": own})
    return {"type": ["object", "null"], "properties": _fields(PART_KEYS, _PART)["properties"], "allOf": cases}


def template_schema() -> Schema:
    meanings: Meanings = {
        "title": (_TEXT, "The problem's name in lists and solutions."),
        "tags": (_listed(_TEXT), "Words that select it."),
        "difficulty": (_whole(1, 3), "1 to 3. By default 2."),
        "given": (_named(_or_fields(_FORMULA, _fields(GIVEN_KEYS, _GIVEN))), "The random numbers and words."),
        "variables": _VARIABLES,
        "steps": (_named(_or_fields(_FORMULA, _fields(STEP_KEYS, _STEP, ["is"]))), "Formulas, in order."),
        "require": (_listed(_FORMULA), "Conditions. A draw that fails one is made again."),
        "question": (_TEXT, "Markdown with $math$ and {{ values }}."),
        "parts": (_named(_part()), "What is asked."),
        "hints": (_listed(_TEXT), "Texts for practice. Without them, the steps give the hints."),
        "solution": (_TEXT, "Text that replaces the worked steps."),
        "meaning": (_TEXT, "Text that ends the solution by saying what the result means."),
        "mistakes": (_named(_fields(MISTAKE_KEYS, _ROUTE, ["use"])), "Named routes to wrong answers."),
        "alternatives": (
            _named(_fields(ALTERNATIVE_KEYS, _ROUTE, ["use"])),
            "Routes to other right answers.",
        ),
        "examples": (_listed(_fields(EXAMPLE_KEYS, _EXAMPLE)), "Cases that quizgen check runs."),
    }
    fields = _fields(TEMPLATE_KEYS, meanings, ["question", "parts"])
    return {"$schema": _DRAFT, "title": "A quizgen template", **fields}


def exam_schema() -> Schema:
    section: Meanings = {
        "from": (_listed(_TEXT), "Problem ids, folders, tags or paths, which take turns."),
        "pick": (_whole(1, MAX_PROBLEMS), "How many problems. By default, all."),
        "points": (_NUMBER, "The points of each problem, shared among its parts."),
        "as": (_AS, "Ask one part of each problem, with options."),
        "part": (_TEXT, "The one part to ask."),
        "title": (_TEXT, "Its name in the score of a mock exam."),
    }
    meanings: Meanings = {
        "title": (_TEXT, "The heading of each sheet."),
        "instructions": (_TEXT, "Markdown under the heading."),
        "minutes": (_whole(1, 10_000), "The time allowed."),
        "vary_problems": (_FLAG, "With true, students get different problems as well as different numbers."),
        "sections": (
            _listed(_or_fields(_FORMULA, _fields(SECTION_KEYS, section, ["from"]))),
            "What to pick.",
        ),
    }
    return {"$schema": _DRAFT, "title": "A quizgen exam", **_fields(EXAM_KEYS, meanings, ["sections"])}
