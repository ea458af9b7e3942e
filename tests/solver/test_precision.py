import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flint import ctx

import quizgen
from quizgen.solver.precision import PRECISION, own_precision

EXPRESSION = {"type": "expression", "answer": "x + 1", "variables": ["x"]}
ROUNDED = {"type": "expression", "answer": "log(2) x + 1/3", "variables": ["x"], "decimals": 3}
CIRCLE = {"type": "equation", "answer": "x^2 + y^2 = 2", "variables": ["x", "y"]}
CASES = [
    (EXPRESSION, "(x+1+10^300)-10^300", "correct"),
    (EXPRESSION, "x+1+10^(-200)", "wrong"),
    (EXPRESSION, "x+sin(x)^2+cos(x)^2", "correct"),
    (EXPRESSION, "x+1+10^(-25)", "wrong"),
    (ROUNDED, "0.693x+0.333", "correct"),
    (ROUNDED, "0.699x+0.333", "wrong"),
    (CIRCLE, "sqrt(x^2+y^2)=sqrt(2)", "correct"),
    (CIRCLE, "x^2+y^2=2.0001", "wrong"),
    ({"answer": "exp(1)", "decimals": 4}, "2.7183", "correct"),
    ({"answer": "sqrt(2)", "decimals": 4}, "2/sqrt(2)", "correct"),
    ({"answer": "logit(0.75)", "decimals": 4}, "1.0896", "wrong"),
]


def status(case):
    part, response, _ = case
    return quizgen.grader(part)(response).status


@pytest.mark.parametrize("bits", [2, 53, 5000])
def test_the_hosts_precision_is_neither_used_nor_changed(bits):
    with ctx.workprec(bits):
        for case in CASES:
            assert (status(case), ctx.prec) == (case[2], bits), case


def test_an_error_gives_the_precision_back():
    with ctx.workprec(77):
        with pytest.raises(quizgen.QuizgenError):
            quizgen.grader({"answer": "log(-pi)", "decimals": 2})
        assert ctx.prec == 77


def test_threads_get_the_same_verdicts():
    before, interval = ctx.prec, sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            statuses = list(pool.map(status, CASES * 8))
    finally:
        sys.setswitchinterval(interval)
    assert statuses == [case[2] for case in CASES] * 8
    assert ctx.prec == before


# Prints all that the commands say of problems with balls, formulas and plots in them.
HOST = """
import sys, flint
flint.ctx.prec = bits = int(sys.argv[1])
from quizgen.ui.cli import main
for command in (
    "show odds/derive-likelihood --seed 1 --solution",
    "show regression/prediction-interval --seed 1 --solution --json",
    "show math/product-rule --seed 1 --solution",
    "show adjustment/derive-masking --seed 1 --answer marginal=sqrt(c) --answer hidden=pi",
    "check odds/derive-probability-change",
):
    sys.argv = ["quizgen", *command.split()]
    try:
        main()
    except SystemExit as stop:
        assert not stop.code, command
    assert flint.ctx.prec == bits
"""


def test_a_precision_set_before_the_import_changes_no_output():
    low, usual = (
        subprocess.run([sys.executable, "-c", HOST, bits], capture_output=True, text=True, check=True).stdout
        for bits in ("2", "256")
    )
    assert low == usual
    assert "derive-masking" in usual


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_fork_beside_a_thread_at_work_can_judge():
    working, forking = threading.Event(), threading.Event()

    @own_precision
    def work():
        with ctx.workprec(4 * PRECISION):
            working.set()
            forking.wait()

    before = ctx.prec
    thread = threading.Thread(target=work)
    thread.start()
    working.wait()
    forking.set()
    if not (child := os.fork()):
        try:
            import signal

            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(60)  # a child that is stuck ends, and so fails the test
            os._exit(0 if ctx.prec == before and status(CASES[0]) == "correct" else 1)
        finally:
            os._exit(2)
    thread.join()
    assert os.waitpid(child, 0)[1] == 0
