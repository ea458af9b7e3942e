import quizgen


def test_workers_give_the_marks_of_one_process():
    quiz_set = quizgen.generate("quiz.yaml", copies=260, seed=2)
    quiz_set.sheets[30].questions[2].record.keys["se"] = "99"
    medians = {
        sheet.code: {"2": sheet.questions[1].record.given["b"], "3": "99"} for sheet in quiz_set.sheets
    }
    shared = quizgen.grade(quiz_set, medians, workers=2)
    assert list(quiz_set.differing_keys) == [("standard-error", "se")]
    assert {each.answer("2").verdict.feedback for each in shared.sheets} == {"That is the median."}
    assert shared.as_data() == quizgen.grade(quiz_set, medians).as_data()
