import re

import pytest

STEPS = "sums/two-steps"  # the keys are 6/7 and 6/13


@pytest.mark.parametrize(
    ("problem", "lines", "outcome", "shown"),
    [
        (STEPS, ["0.8571", "0.4615"], "right", "Next review in 4 days."),
        (STEPS, ["6/7", "a/(1+a)"], "right", "Read as: 0.4615384615"),
        (STEPS, ["= 0.3/0.7", "= o = 2 ans", "o", "= o/(1 + o)", "ans"], "right", "o = 0.8571428571"),
        (STEPS, ["what", "", "1/0", "6/7", "6/13"], "right", "That cost no try."),
        (STEPS, [":table z 1.96", ":help", ":nonsense", ":s", "6/7", "6/13"], "right", ":solution or :skip"),
        (STEPS, ["0.6", "6/7", "6/13"], "helped", "Not right. The ratio multiplies odds."),
        (STEPS, [":hint", "6/7", "6/13"], "helped", "Hint: Multiply the odds by the ratio."),
        (STEPS, ["6/7", "hint", "6/13"], "helped", "Hint: Turn the odds into a probability."),
        (STEPS, ["5", "4", "0.8"], "missed", "This follows rightly from your earlier answer."),
        (STEPS, ["5", "4", "0.4615"], "missed", "Key: 0.8571"),
        (STEPS, [":key", "a/(1+a)"], "missed", "Correct."),
        (STEPS, [":solution"], "missed", "Keys: (a) 0.8571 (b) 0.4615"),
        (STEPS, ["5", ":skip"], "missed", "1 problem: 1 missed."),
        (STEPS, ["5"], "missed", "1 problem: 1 missed."),
        (STEPS, ["6/7", ":quit"], None, "Correct."),
        (STEPS, [":skip"], None, "What are the new odds?"),
        ("sums/product", [":hint", "1280"], "helped", "Hint: Think of four tens."),
        ("sums/product", ["1,280", "1"], "right", "Do you mean"),
        ("sums/product", ["1,280", "2", "1280"], "helped", "Not right."),
        ("ideas/pick", ["seven"], "right", "Read as: B"),
        ("ideas/pick", [":hint", ":hint", "b"], "helped", "There are no more hints."),
        ("ideas/coin", ["b", "a"], "missed", "Key: A"),
        ("ideas/explain", ["The middle.", "maybe", "y"], "right", "Half of the values lie below it."),
        ("ideas/explain", ["help", "partly"], "missed", "Did yours say that?"),
        ("ideas/line", ["6", "= 3", "a x + ans", "3 + xa"], "right", "That cost no try."),
    ],
)
def test_a_problem(quizgen, stored, problem, lines, outcome, shown):
    assert shown in quizgen(f"practice {problem} -n 1", *lines)
    assert stored("SELECT outcome FROM reviews") == [(outcome,)] * bool(outcome)


def test_no_key_shows_before_the_last_try(quizgen):
    printed = quizgen(f"practice {STEPS} -n 1", "0.6", ":hint", ":hint")
    assert "0.857" not in printed and "0.461" not in printed


def test_a_hint_does_not_give_a_formula_that_is_the_key(quizgen):
    assert "There are no hints." in quizgen("practice ideas/line -n 1", "6", ":hint")


def test_a_hint_never_rules_out_the_key(quizgen):
    hints = {
        quizgen(f"practice ideas/pick --seed {seed}", ":hint").split("It is not ")[1][0] for seed in range(12)
    }
    assert hints == set("ACD")


def test_each_try_is_stored(quizgen, stored):
    quizgen(f"practice {STEPS} -n 1", "oops", "0.6", ":hint", "6/7")
    assert stored("SELECT part, try, hints, response, status, reason FROM answers") == [
        ("odds", 1, 0, "0.6", "wrong", "mistake:forgot-odds"),
        ("odds", 2, 1, "6/7", "correct", None),
    ]


def test_again_has_new_numbers_and_each_seed_is_that_of_show(quizgen):
    printed = quizgen("practice sums/random -n 1 --seed 5", ":again", ":again")
    seeds, numbers = re.findall(r"seed (\d+)", printed), re.findall(r"Double (\d+)", printed)
    assert seeds[0] == "5" and len(set(numbers)) == 3
    assert [
        str(quizgen(f"show sums/random --seed {seed} --json").json()["given"]["x"]) for seed in seeds
    ] == numbers


def test_choice_sets_five_options(quizgen, stored):
    letter = re.search(r"([A-E])\. 0\.4615", quizgen(f"practice {STEPS} --choice --seed 1"))[1]
    assert "E. " in quizgen(f"practice {STEPS} --choice --seed 1 -n 1", letter)
    assert stored("SELECT part, status FROM answers") == [("chance", "correct")]


def asked(printed):
    return re.findall(r"^Problem .*?(?:· (\w+) )?· (\S+), seed", printed, re.MULTILINE)


def test_a_missed_problem_comes_back_after_three_others(quizgen):
    turns = asked(quizgen("practice sums ideas -n 5", ":solution", *[":skip"] * 4))
    assert turns[4] == ("again", turns[0][1]) and len(set(turns[:4])) == 4


def test_due_and_missed(quizgen, stored):
    assert "Nothing is due." in quizgen("practice --due")
    assert "no missed problems" in quizgen("practice --missed")
    quizgen("practice sums/product -n 1", "1280")
    quizgen("practice ideas/coin -n 1", "b")
    assert "The next review is tomorrow." in quizgen("practice --due")
    assert asked(quizgen("practice --missed", "a", "a")) == [("review", "ideas/coin")]
    stored("UPDATE schedule SET due = '2020-01-01' WHERE problem = 'sums/product'")
    assert asked(quizgen("practice --due", ":skip", ":skip")) == [("review", "sums/product")]
    assert [why for why, _ in asked(quizgen("practice", ":skip"))] == ["review", "new"]


def test_an_exam_without_the_clock_is_tutored(quizgen):
    printed = quizgen("practice zigzag-mock", *[":skip"] * 4)
    assert [problem for _, problem in asked(printed)] == [STEPS, "sums/product", "ideas/pick"]


@pytest.mark.parametrize("text", ["tags: [", "question: Hello\nparts: {x: {answer: y}}", "\0"])
@pytest.mark.parametrize("command", ["practice sums -n 5", "practice zigzag -n 5", "practice sums --timed"])
def test_a_broken_template_is_named_and_left_out(quizgen, bank, text, command):
    (bank / "sums/broken.yaml").write_text("tags: [zigzag]\n" * text.startswith("q") + text)
    printed = quizgen(command, *[":skip"] * 5)
    assert printed.count("sums/broken is left out") == 1 and "Multiply 32 by 40." in printed


def test_a_run_of_broken_templates_only_is_an_error(quizgen, bank):
    (bank / "broken.yaml").write_text("question: Hello")
    assert "No problem is left" in quizgen("practice broken", status=2)


def test_typed_text_cannot_drive_the_terminal(quizgen):
    printed = quizgen(f"practice {STEPS}", "\x1b[2J", ":\x1b[2J", "= \x1b[2J", ":table \x1b[2J", "[bold]")
    assert "\x1b" not in printed


def test_a_hint_leaves_out_words_that_state_the_key(quizgen, bank):
    (bank / "told.yaml").write_text(
        'given: {x: [125]}\nsteps: {y: {is: 2 * x, say: "Double it.\\n\\nThat makes {{ y }}."}}\n'
        "question: Go on from {{ x }}.\nparts: {y: {type: integer}}"
    )
    printed = quizgen("practice told", ":hint")
    assert "Hint: Double it." in printed and "That makes" not in printed


@pytest.mark.parametrize("options", ["-n 4", "--timed"])
def test_the_rule_on_rounding_is_stated_once_and_only_where_it_applies(quizgen, options):
    rule = "significant figures"
    assert quizgen(f"practice {STEPS} sums/product {options}", *[":skip"] * 4).count(rule) == 1
    assert rule not in quizgen(f"practice sums/product {options}", ":skip")
