from random import Random

from flint import fmpq

from quizgen.answers.numeric.tolerance import Rule
from quizgen.output.lms.ranges import closed_ranges


def test_ranges_hold_the_decimals_that_the_windows_hold():
    random = Random(1)
    for _ in range(150):
        rule = random.choice(
            [Rule(decimals=1), Rule(sigfigs=1), Rule(absolute=fmpq(1, 20)), Rule(exact=True)]
        )
        windows = [rule.window(fmpq(random.randint(-30, 30), random.choice([30, 40]))) for _ in range(4)]
        ranges = closed_ranges(windows)
        for value in (fmpq(units, 200) for units in range(-240, 241)):
            assert sum(low <= value <= high for low, high in ranges) == any(
                each.holds(value) for each in windows
            )
