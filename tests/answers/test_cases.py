import json
from pathlib import Path

import pytest

import quizgen

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases/answers.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['group']}:{case['response'][:30]}")
def test_case(case):
    verdict = quizgen.grader(case["part"])(case["response"])
    assert verdict.status in ([case["status"]] if isinstance(case["status"], str) else case["status"])
    assert verdict.reason == case.get("reason", verdict.reason)
    assert verdict.score == pytest.approx(case.get("score", verdict.score))
    assert verdict.feedback
