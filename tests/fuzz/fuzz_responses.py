"""Coverage-guided fuzzing of every reader: each input must get a verdict, and within 100 ms.

uv run --with atheris python tests/fuzz/fuzz_responses.py -max_total_time=600 -rss_limit_mb=1024 -max_len=1100

It starts from the cases of the tests, and from responses drawn from the grammar.
"""

import gc
import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["quizgen.formula", "quizgen.answers", "quizgen.solver"]):
    import grammar

    from quizgen.answers.standalone import grader

FILES = [Path(__file__).parents[1] / f"cases/{name}.jsonl" for name in ("answers", "typing", "reading")]
CASES = [json.loads(line) for path in FILES for line in path.read_bytes().splitlines()]
RANDOM = Random(1)
CASES += [
    {"part": part, "response": grammar.response(RANDOM, part, shapes)} for part, shapes in grammar.PARTS * 100
]
PARTS = sorted({json.dumps(case["part"]) for case in CASES})
GRADERS = [grader(json.loads(part)) for part in PARTS]
STATUSES = {"correct", "partial", "wrong", "unreadable", "blank", "pending"}


def judge(data):
    position, text = int.from_bytes(data[:2]) % len(PARTS), data[2:].decode(errors="ignore")
    started = time.process_time()
    verdict = GRADERS[position](text)
    assert verdict.status in STATUSES and 0 <= verdict.score <= 1 and verdict.feedback
    # The instrumented code is several times slower, so these are timed again outside the fuzzer.
    if time.process_time() - started > 0.1:
        print(json.dumps({"part": json.loads(PARTS[position]), "response": text}), flush=True)


if __name__ == "__main__":
    gc.freeze()
    with tempfile.TemporaryDirectory() as corpus:
        for number, case in enumerate(CASES):
            seed = PARTS.index(json.dumps(case["part"])).to_bytes(2) + case["response"].encode()
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, corpus], judge)
        atheris.Fuzz()
