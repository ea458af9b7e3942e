import pytest


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("quizgen pr", ["practice", "progress"]),
        ("quizgen practice zig", ["zigzag", "zigzag-mock"]),
        ("quizgen show zig", ["zigzag"]),
        ("quizgen generate sums ideas/c", ["ideas/coin"]),
        ("quizgen list sums/", ["sums/product", "sums/random", "sums/two-steps"]),
        ("quizgen practice --bank {bank}/sums two-s", ["two-steps"]),
        ("quizgen practice --bank {bank}/none sums", []),
        ("quizgen practice ./", []),
    ],
)
def test_the_shell_is_offered(quizgen, bank, monkeypatch, line, offered):
    (bank / "broken.yaml").write_text("tags: [")
    monkeypatch.setenv("_QUIZGEN_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", line.format(bank=bank))
    monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
    assert quizgen("").split() == offered
