import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from quizgen import api

PAGE = (Path(__file__).parents[2] / "docs" / "data.md").read_text("utf-8")


@pytest.fixture
def quizgen(course, picture, monkeypatch):
    """Runs a command in a folder that has the page's files."""
    for name, text in re.findall(r"`([\w.]+)`:\n\n```(?:yaml|csv)\n(.*?)```", PAGE, re.DOTALL):
        course(text, name)
    monkeypatch.chdir("course")
    for name, colour in {"left": "red", "right": "blue", "even": "green", "holiday": "black"}.items():
        Path(f"{name}.png").write_bytes(picture(colour))

    def run(command, typed=""):
        arguments = [sys.executable, "-m", "quizgen", *shlex.split(command)]
        done = subprocess.run(arguments, input=typed, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


def test_the_templates_have_no_faults(quizgen):
    assert "3 templates: no faults" in quizgen("check skew.yaml rent.yaml sample.yaml --draws 20")
    assert set(api.generate("skew.yaml").files["skew"]) == {"left.png", "right.png", "even.png"}


def test_the_commands(quizgen):
    steps = re.findall(r"(?m)^\$ quizgen (.*)\n(.*)", PAGE)
    assert len(steps) == 2
    for command, shown in steps:
        assert shown in quizgen(command)


def test_a_mock_exam_saves_its_files_again_after_their_folder_is_emptied(quizgen):
    command = "practice sample.yaml --timed --seed 1"
    quizgen(command, "\n:quit\n")
    (saved,) = Path("../home/files").glob("*/my-flats.csv")
    data = saved.read_bytes()
    saved.unlink()
    Path("flats.csv").unlink()
    assert "my-flats.csv is saved at" in quizgen(command, "\n:quit\n")
    assert saved.read_bytes() == data
