"""YAML to entries with their lines, with a message of its own for each trap that YAML sets for authors."""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml

from quizgen.files import read_bytes
from quizgen.formula.tokens import NO_THOUSANDS, has_thousands
from quizgen.schema import AuthorError, Entry, Faults

MAX_BYTES = 250_000
MAX_DEPTH = 30
MAX_VALUES = 50_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x85\u2028\u2029]|\t(?=[a-z])|\n(?=(?:u|e|eq|ot|abla|otin)(?![a-z]).*\\$)"
)
_ESCAPED = dict(zip("\0\a\b\t\n\v\f\r\x1b\x85\u2028\u2029", "0abtnvfreNLP", strict=True))
_CUT_OFF = re.compile(r" #\d")
_SINGLE_QUOTES = "Put the text in single quotes, or in a block after |."


def read_text(path: Path) -> str:
    data = read_bytes(path, MAX_BYTES)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise AuthorError(
            f"{path}:{line}: the file is not in UTF-8, as YAML must be. Save it as UTF-8."
        ) from None


def parse(text: str, faults: Faults, until: Collection[str] = ()) -> Entry:
    """With `until`, reading stops once those top-level keys have been read."""
    builder = _Builder(text, faults, until)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        faults.add(*_explain(error, text.split("\n")))
    except yaml.YAMLError as error:
        line = text.encode()[: getattr(error, "position", 0)].count(b"\n") + 1
        faults.add(line, "the file holds a control character. Remove it.")
    faults.check()
    raise AssertionError


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    problem = error.problem or ""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    line = lines[at]
    if "nesting depth" in problem:
        return at + 1, f"the file is past the limit of {MAX_DEPTH} levels."
    if "mapping values are not allowed" in problem:
        return (
            at + 1,
            'a sentence has ": " in it, which YAML reads as a key. Put the sentence in quotes, '
            "or in a block after |. If this line is a key, check its indent.",
        )
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        return at + 1, f"a backslash in double quotes starts an escape, not LaTeX. {_SINGLE_QUOTES}"
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return at + 1, "the line is indented with a tab. Use spaces."
    if re.match(r"\s*(?:- +|[\w-]+: +)+\{[{%]", line):
        return at + 1, f'text that starts with "{{" is read as a mapping. {_SINGLE_QUOTES}'
    if "flow" in (error.context or ""):
        return (
            opened + 1,
            f"a {{…}} or […] is not closed, or has text with a bracket or a colon in it. Close it, "
            f"or put that text in quotes. YAML says: {problem}.",
        )
    if "quoted scalar" in (error.context or ""):
        return opened + 1, "a quote is not closed. Close it."
    return (
        at + 1,
        f"YAML cannot read this ({problem}). Check the indent, "
        "and put text that starts with a sign or a quote in a block after |.",
    )


class _Builder:
    def __init__(self, text: str, faults: Faults, until: Collection[str]) -> None:
        self.text, self.faults, self.until = text, faults, until
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, Entry] = {}
        self.count = self.last_end = 0

    def document(self) -> Entry:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            return Entry("", self.faults)
        root = self.entry(next(self.events), 0)
        if not self.until:
            next(self.events)
            more: Any = next(self.events)
            if not isinstance(more, yaml.StreamEndEvent):
                self.faults.add(
                    more.start_mark.line + 1, "a second document starts here. Keep one in a file."
                )
        return root

    def tally(self, line: int, depth: int) -> None:
        self.count += 1
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            self.faults.add(
                line, f"the file is past the limit of {MAX_DEPTH} levels or {MAX_VALUES:,} values."
            )
            self.faults.check()

    def entry(self, event: Any, depth: int) -> Entry:
        line = event.start_mark.line + 1
        self.tally(line, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.faults.add(line, f'"*{event.anchor}" names no anchor. If it is text, put it in quotes.')
            return self.copied(self.anchors.get(event.anchor or "", Entry("", self.faults)), line, depth)
        if event.tag:
            self.faults.add(
                line,
                'a value starts with "!", which YAML reads as a tag. Templates have none. If it is text, '
                "put it in quotes.",
            )
        start = event.start_mark.index
        if isinstance(event, yaml.ScalarEvent):
            entry = self.scalar(event, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = list(self.children(depth))
            if event.flow_style:
                items = self.rejoined(items)
                written = self.text[start : self.last_end]
                if all(isinstance(each.value, str) and not each.quoted for each in items) and has_thousands(
                    written
                ):
                    self.faults.add(line, NO_THOUSANDS)
            entry = Entry(items, self.faults, line)
        else:
            entry = Entry(self.mapping(bool(event.flow_style), depth), self.faults, line)
        if event.anchor:
            self.anchors[event.anchor] = entry
        return entry

    def copied(self, entry: Entry, line: int, depth: int) -> Entry:
        self.tally(line, depth)
        value = entry.value
        if isinstance(value, list):
            value = [self.copied(each, line, depth + 1) for each in value]
        elif isinstance(value, dict):
            value = {key: self.copied(each, line, depth + 1) for key, each in value.items()}
        else:
            self.count += len(value) // 20
        return Entry(value, self.faults, entry.line, entry.quoted)

    def children(self, depth: int) -> Iterator[Entry]:
        for event in self.events:
            self.last_end = event.end_mark.index
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self.entry(event, depth + 1)

    def scalar(self, event: Any, line: int) -> Entry:
        text = event.value
        if not event.style and _CUT_OFF.match(self.text, event.end_mark.index):
            self.faults.add(line, 'YAML takes " #" for the start of a comment. Put the sentence in quotes.')
        if event.style == '"' and (control := _CONTROL.search(text)):
            command = "\\" + _ESCAPED.get(control[0], "x") + re.split("[^a-zA-Z]", text[control.end() :])[0]
            self.faults.add(
                line, f'"{command}" in double quotes turns into a control character. {_SINGLE_QUOTES}'
            )
            text = _CONTROL.sub("", text)
        return Entry(text, self.faults, line + (event.style in ("|", ">")), quoted=bool(event.style))

    def rejoined(self, items: list[Entry]) -> list[Entry]:
        """Items that are one formula, split at its commas, are reported once and put back together."""
        whole: list[Entry] = []
        for item in items:
            if whole and _is_cut_short(last := whole[-1]) and isinstance(item.value, str):
                self.faults.add(last.line, _split_message(str(last.value), "[…]"))
                last.value = f"{last.value}, {item.value}"
            else:
                whole.append(item)
        return whole

    def mapping(self, flow: bool, depth: int) -> dict[str, Entry]:
        fields: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        children, last = self.children(depth), None
        for key in children:
            value = next(children)
            value.key_line = key.line
            if not isinstance(key.value, str):
                self.faults.add(
                    key.line, f'text that starts with "{{" is read as a mapping. {_SINGLE_QUOTES}'
                )
            elif (
                flow
                and last
                and value.value == ""
                and isinstance(last.value, str)
                and not last.quoted
                and last.value
            ):
                self.faults.add(last.line, _split_message(last.value, "{…}"))
                last.value = f"{last.value}, {key.value}"
            elif key.value == "<<":
                for source in reversed(value.items()):
                    merged |= source.named("key")
            elif key.value in fields:
                first = fields[key.value].key_line
                self.faults.add(
                    key.line, f'the key "{key.value}" is repeated from line {first}. Rename or remove one.'
                )
            else:
                fields[key.value] = last = value
            if not depth and self.until and all(each in fields for each in self.until):
                break
        return merged | fields


def _is_cut_short(entry: Entry) -> bool:
    return (
        isinstance(entry.value, str) and not entry.quoted and entry.value.count("(") > entry.value.count(")")
    )


def _split_message(start: str, brackets: str) -> str:
    kind = "formula" if "(" in start else "text"
    return (
        f'the {kind} "{start.partition(",")[0][-40:]}, …" is split at its comma, '
        f"because it stands inside {brackets}. Put it in quotes."
    )
