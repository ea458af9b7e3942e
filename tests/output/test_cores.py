"""These run in fresh processes, since one that has used Typst does not fork."""

import subprocess
import sys

import pytest

PRINTING = """
import hashlib, os, sys
os.sched_getaffinity = lambda _: range(int(sys.argv[2]))
import quizgen
from quizgen.output.formats import Job
from quizgen.output.pdf.export import export, export_each

quiz_set = quizgen.generate("../examples/class/quiz.yaml", copies=9, seed=2)
quiz_set.sheets[7].questions[2].record.keys["se"] = "99"

def printed():
    job = Job(quiz_set, quiz_set.sheets)
    return b"".join(file.data for file in (export_each(job) if sys.argv[1] == "split" else [export(job)]))

first = printed()
parts = [part for _, part in quiz_set.differing_keys]
print(hashlib.sha256(first).hexdigest(), *parts, "typst" in sys.modules)
assert printed() == first
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize("files", ["one", "split"])
def test_cores_change_no_byte_and_lose_no_differing_key(request, files):
    def run(cores):
        command = [sys.executable, "-c", PRINTING, files, str(cores)]
        return subprocess.check_output(command, cwd=request.path.parents[1], text=True, timeout=120).split()

    digest, part, typeset_here = run(1)
    assert (part, typeset_here) == ("se", "True")
    assert run(2) == [digest, "se", "False"]
