import doctest
import re
import shlex
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def run_console_blocks(run, page):
    """Run each command and compare what it prints. Returns how many there were."""
    blocks = re.findall(r"```console\n(.*?)```", page, re.DOTALL)
    steps = [step.partition("\n") for block in blocks for step in re.split(r"(?m)^\$ ", block)[1:]]
    for command, _, shown in steps:
        typed = re.findall(r"(?m)^\d+[a-z]?(?: score out of \d+)?> ?(.*)", shown)
        printed = run(*shlex.split(command)[1:], typed=typed, merged=True).out
        pieces = [" ".join(each.split()) for each in re.split(r"(?m)(?:^| )\.\.\.$", shown)]
        assert not shown or re.fullmatch(".*".join(map(re.escape, pieces)), " ".join(printed.split())), (
            printed
        )
    return len(steps)


def test_the_walk_through(run):
    assert run_console_blocks(run, (DOCS / "class.md").read_text("utf-8")) > 10


def test_the_api():
    failed, tried = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert tried > 20
    assert not failed


def test_the_answer_files(run, quiz):
    blocks = re.findall(r"```csv\n(.*?)```", (DOCS / "files.md").read_text("utf-8"), re.DOTALL)
    *answer_files, score_table = blocks
    for block, score in zip(answer_files, (5, 4), strict=True):
        Path("a.csv").write_text(block)
        assert run("grade", quiz, "a.csv", "--json").scores == {"Student 01": score}
    Path("scores.csv").write_text(score_table)
    run("mark", quiz, "--from", "scores.csv")
    assert run("grade", quiz, "--json").scores == {"Student 01": 4.5, "Student 02": 1}


def test_the_rubric(run):
    page = (DOCS / "marking.md").read_text("utf-8")
    Path("coffee.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0])
    Path("a.csv").write_text("student,1\nStudent 01,Wealth.\nStudent 02,It may not.\n")
    run("generate", "coffee.yaml", "--roster", "roster.csv", "-o", "coffee.json")
    run("grade", "coffee.json", "a.csv")
    assert run_console_blocks(run, page) == 1
    assert run("grade", "coffee.json", "--json").scores == {"Student 01": 3, "Student 02": 0.5}
