"""The tutorial, followed as by a reader: a YAML block adds or replaces keys, and a command is run."""

import re
import shlex
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_prints_what_it_says(quizgen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    keys, commands = {}, 0
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL):
        if language == "yaml":
            keys |= {
                match[1]: match[0] for match in re.finditer(r"^(\w+):.*\n(?: .*\n)*", block, re.MULTILINE)
            }
            Path("screening.yaml").write_text("".join(keys.values()), encoding="utf-8")
            continue
        command, _, said = block.partition("\n")
        run = quizgen(*shlex.split(command)[2:])
        printed = " ".join((run.out + run.err).split())
        assert run.status == ("1 fault" in said), printed
        for passage in said.split("...\n"):
            assert " ".join(passage.split()) in printed
        commands += 1
    assert commands == 5
