import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def packages():
    return sorted(file.parent for file in (ROOT / "quizgen").rglob("__init__.py"))


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(package.relative_to(ROOT).parts) for package in packages()}
    assert set(listed) == found | {"quizgen.problem_bank", "quizgen.templates"}
