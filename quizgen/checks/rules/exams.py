"""An exam file is read, and sheets are drawn from it as `generate` draws them."""

from pathlib import Path

from quizgen.bank.bank import Bank
from quizgen.bank.exam import read_exam
from quizgen.checks.fault import Findings
from quizgen.checks.sample import seeded
from quizgen.pages import compose
from quizgen.sets.drawing import new_set, with_sheets

_SHEETS = 3


def check_exam(bank: Bank, path: Path, findings: Findings) -> None:
    exam = read_exam(bank, path)
    for seed in range(1, _SHEETS + 1):
        with findings.catching(1, "exam", seeded(seed)):
            quiz_set = with_sheets(new_set(exam, bank.template, seed), [{}])
            compose.page(quiz_set, quiz_set.sheets[0], "solutions" if seed == 1 else "sheet")
