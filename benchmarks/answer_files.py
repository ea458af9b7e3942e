"""A simulated class's answers to a set. Run as a script, to keep its memory out of the timed processes."""

import csv
import random
import sys
from pathlib import Path

import xlsxwriter

import quizgen
from quizgen.answers.numeric.number import NumberKey
from quizgen.errors import QuizgenError
from quizgen.variants.variant import Variant


def responses(variant: Variant, draw: random.Random, wrong_share: float) -> list[str]:
    """A student who slips on some first parts, and works on rightly from the slip."""
    first, *later = variant.parts
    if draw.random() >= wrong_share or not isinstance(first.key, NumberKey):
        return [asked.key.text for asked in variant.parts]
    slipped = first.key.with_value(first.key.value * draw.randint(80, 95) / 100)
    keys = [variant.key_under(asked, None, {first.part.step: slipped.written}) for asked in later]
    try:
        return [slipped.text, *(key.text if key else "" for key in keys)]
    except QuizgenError:
        return [slipped.text, *[""] * len(later)]


def write(set_path: Path, path: Path, wrong_share: float) -> None:
    quiz_set, draw = quizgen.load(set_path), random.Random(0)
    rows = [["sheet", *(label for labels in quiz_set.sheets[0].labels() for label in labels)]]
    for sheet in quiz_set.sheets:
        variants = map(quiz_set.variant, sheet.questions)
        rows.append([sheet.code, *(text for each in variants for text in responses(each, draw, wrong_share))])
    if path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path) as book:
            page = book.add_worksheet()
            for at, cells in enumerate(rows):
                page.write_row(at, 0, cells)
    else:
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)


if __name__ == "__main__":
    write(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]))
