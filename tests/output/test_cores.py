"""These run in fresh processes, since one that has used Typst does not fork."""

import subprocess
import sys

import pytest

PRINTING = """
import hashlib, os, sys
from output.samples import sheet
from quizgen.output.job_pages import LazyPages
from quizgen import workers
from quizgen.output.pdf import pdf

workers.cores = lambda: int(sys.argv[2])
noted = {}

def page(number):
    noted[number] = os.getpid()
    return sheet(number, questions=1 + number % 4)

def printed():
    made = getattr(pdf, sys.argv[1])(LazyPages(range(9), page), noted=noted)
    return made if isinstance(made, bytes) else b"".join(made)

first = printed()
print(hashlib.sha256(first).hexdigest(), len(noted), len(set(noted.values()) - {os.getpid()}))
assert printed() == first
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize("function", ["pdf", "pdfs"])
def test_cores_change_no_byte_and_lose_no_note(request, function):
    def run(cores):
        command = [sys.executable, "-c", PRINTING, function, str(cores)]
        return subprocess.check_output(command, cwd=request.path.parents[1], text=True, timeout=120).split()

    digest, notes, workers = run(1)
    assert (notes, workers) == ("9", "0")
    assert run(2) == [digest, "9", "2"]
