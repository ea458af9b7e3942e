import os
import sys

import pytest

import quizgen
from quizgen.classroom.collecting import from_mapping
from quizgen.classroom.marks import mark_class
from quizgen.workers import shared_out

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")


def test_workers_give_the_marks_of_one_process():
    quiz_set = quizgen.generate("quiz.yaml", copies=260, seed=2)
    quiz_set.sheets[30].questions[2].record.keys["se"] = "99"
    medians = {
        sheet.code: {"2": sheet.questions[1].record.given["b"], "3": "99"} for sheet in quiz_set.sheets
    }
    shared = mark_class(quiz_set, from_mapping(quiz_set, medians), workers=2)
    assert list(quiz_set.differing_keys) == [("standard-error", "se")]
    assert {each.answer("2").verdict.feedback for each in shared.sheets} == {"That is the median."}
    assert shared.as_data() == quizgen.grade(quiz_set, medians).as_data()


def test_the_tasks_of_a_dead_worker_are_done_all_the_same():
    here = os.getpid()

    def work(task):
        if task == 3 and os.getpid() != here:
            os._exit(1)
        return task, os.getpid() == here

    done = list(shared_out(work, range(6), 2, tuple))
    assert done == [(0, False), (1, False), (2, False), (3, True), (4, False), (5, True)]


def test_a_workers_error_is_raised():
    with pytest.raises(ZeroDivisionError):
        list(shared_out(lambda task: 1 / task, [2, 1, 0], 2, float))
