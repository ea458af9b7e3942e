"""Pages built by hand, with every kind of block."""

import math
import random
from dataclasses import replace

from quizgen.pages.page import Marking, Page, PagePart, PageQuestion
from quizgen.text.document import (
    Equation,
    Listing,
    Math,
    Paragraph,
    Plot,
    Series,
    Styled,
    Table,
    Verbatim,
    paragraph,
)

ROC = Plot(
    (
        Series("step", (0, 0, 0.2, 0.4, 0.8, 1), (0, 0.4, 0.6, 0.8, 1, 1), "Model A"),
        Series("line", (0, 0.3, 1), (0, 0.5, 1), "Model B"),
        Series("dashed", (0, 1), (0, 1), "Chance"),
    ),
    "Two ROC curves above the diagonal.",
    "False positive rate",
    "True positive rate",
    (0, 1),
    (0, 1),
)
_XS = tuple(x / 4 for x in range(-16, 25))
LOGISTIC = Plot(
    (
        Series("line", _XS, tuple(1 / (1 + math.exp(1 - x)) for x in _XS)),
        Series("scatter", (-3, -1, 0.5, 2, 4), (0, 0, 1, 0, 1)),
    ),
    "A rising logistic curve.",
    "Dose",
    "Probability",
)
_REGIONS = ("North", "South", "East")
BARS = Plot(
    (Series("bar", _REGIONS, (12, 30, 21), "Claims"), Series("bar", _REGIONS, (8, 14, 25), "Lapses")),
    "Claims and lapses by region.",
    y_label="Policies",
)
COUNTS = Table(
    ((), ("Event",), ("No event",)),
    ((("Treated",), ("12",), ("1,188",)), (("Control",), ("30",), ("970",))),
    ("left", "right", "right"),
    row_headers=True,
)
WIDE = Table(
    (),
    tuple(
        ((Math(name),), *((f"{n * scale:.2f}",) for n in range(1, 21)))
        for name, scale in (("x", 1), ("y", 7))
    ),
    ("left", *["right"] * 20),
    row_headers=True,
)
LONG_SUM = " + ".join(f"({{{n}.5}} - {{12.25}})^2" for n in range(1, 16))
FORMULAS = (
    r"\hat\beta_1 = \frac{\sum_{i=1}^n (x_i - \bar x)(y_i - \bar y)}{\sum_{i=1}^n (x_i - \bar x)^2}",
    r"p = \frac{e^{{-1.2}}}{1 + e^{{-1.2}}} = {-3} + {12{,}500} \times {-3}^2 - \log_2 n + 2\ln 3",
    r"\Pr(A \mid B) = |x| \binom{n}{k} \left(1 - \frac{a}{b}\right)^{n-k} \sqrt[3]{x} f'(x)",
    r"\int_0^\infty x\,dx + \lim_{n\to\infty} \widehat{\operatorname{Var}}(\tilde y) \overline{AB}",
    r"(\mathbf{X}^\top\mathbf{X})^{-1} = \begin{pmatrix} 1 & -2 \\ 30 & \frac12 \end{pmatrix} \beta",
    r"f(x) = \begin{cases} 1 & \text{if } x > 0 \\ 0.25 & \text{otherwise} \end{cases}",
    r"\begin{aligned} a + b &= c \\ &= 5\% \text{ of \$20} \end{aligned}",
    r"X \overset{iid}{\sim} \mathcal{N}(\mu, \sigma^2) \quad \underbrace{a+b}_n \boxed{x} \big( y \big)",
    r"{}_np_x \ddot a_{\overline{n}|} \mathbb{E}[X] \xrightarrow{d} \textbf{b} \left. x \right|_0^1",
)


def question(number, rng):
    """A typical problem, with four equations that are its own."""
    p, ratio = rng.randrange(500, 9000) / 1e4, rng.randrange(110, 400) / 100
    odds = p / (1 - p)
    after = odds * ratio
    new = after / (1 + after)
    solution = (
        *paragraph("Turn the probability into odds."),
        Equation((r"O_0 = \frac{p_0}{1 - p_0}", rf"= \frac{{{p}}}{{1 - {p}}}", rf"\approx {odds:.4f}")),
        *paragraph("The odds ratio multiplies the odds."),
        Equation((r"O_1 = \theta O_0", rf"= {ratio} \times {odds:.4f}", rf"\approx {after:.4f}")),
        Equation(
            (
                r"p_1 = \frac{O_1}{1 + O_1}",
                rf"= \frac{{{after:.4f}}}{{1 + {after:.4f}}}",
                rf"\approx {new:.4f}",
            )
        ),
        Equation((r"\Delta = p_1 - p_0", rf"= {new:.4f} - {p}", rf"\approx {new - p:.4f}")),
    )
    body = paragraph(
        "The probability of a claim is ",
        Math(f"p_0 = {p}"),
        f". A change in one predictor has odds ratio {ratio}, with the others held fixed.",
    )
    asks = (("What is the probability after the change?", new), ("By how much does it change?", new - p))
    parts = tuple(
        PagePart(
            f"{number}{letter}",
            letter,
            paragraph(ask),
            "Give 4 decimal places.",
            1,
            space=1.5,
            key=(f"{key:.4f}",),
        )
        for letter, (ask, key) in zip("ab", asks, strict=True)
    )
    return PageQuestion(number, body, parts, "Apply an odds ratio", solution)


def as_kind(page, kind):
    marking = Marking(
        "0.6", "partial", 0.5, paragraph("An odds ratio multiplies the odds."), "Method is right."
    )

    def convert(question):
        if kind == "sheet":
            return replace(
                question, title="", solution=(), parts=tuple(replace(p, key=None) for p in question.parts)
            )
        if kind == "feedback":
            return replace(question, parts=tuple(replace(p, marking=marking) for p in question.parts))
        return question

    score = (3.5, page.points) if kind == "feedback" else None
    return replace(page, kind=kind, questions=tuple(map(convert, page.questions)), score=score)


def sheet(seed=1, kind="sheet", questions=3, student=""):
    rng = random.Random(seed)
    drawn = tuple(question(number + 1, rng) for number in range(questions))
    page = Page("solutions", "Quiz 3", f"K7Q-{seed:04}", drawn, student, paragraph("Show your work."), 50)
    return as_kind(page, kind)


def holding(*blocks, kind="sheet"):
    return Page(kind, "Quiz", "K7Q-0001", (PageQuestion(1, blocks, ()),))


def showcase(kind):
    def choice(label, options):
        lettered = tuple(zip("ABCDE", options, strict=False))
        return PagePart(
            label,
            label[1:],
            paragraph("Which is right?"),
            "Give one letter.",
            2,
            lettered,
            "letter",
            key=("B",),
        )

    statements = Listing(
        (
            ("I.", paragraph("The odds ", Styled("strong", ("double",)), ".")),
            ("II.", paragraph("The risk falls.")),
        )
    )
    output = Verbatim(
        "            Estimate Std. Error\n(Intercept)  -1.2000     0.3100\nage           0.0450     0.0120"
    )
    chain = Equation(
        (r"s^2 = \frac{1}{n-1}\sum_i (x_i - \bar x)^2", rf"= \frac{{{LONG_SUM}}}{{14}}", r"\approx 35.27")
    )
    formula = PagePart(
        "4",
        "",
        paragraph("Find the cost."),
        "Give a formula.",
        1.5,
        box="wide",
        unit="dollars",
        key=(Math(r"\frac{\theta p}{1 - p + \theta p}"),),
    )
    sentences = [
        paragraph(f"The odds ratio is {word} the relative risk whenever the event is rare.")
        for word in ("near", "twice")
    ]
    numbers = [paragraph(Math(rf"\frac{{{n}}}{{13}}")) for n in range(1, 6)]
    page = sheet(kind="solutions", questions=1)
    more = (
        PageQuestion(
            2,
            (*paragraph("A trial gave these counts."), COUNTS, statements),
            (choice("2a", numbers), choice("2b", sentences)),
        ),
        PageQuestion(3, (ROC, output), (choice("3", [paragraph(f"0.{n}5") for n in range(5, 9)]),)),
        PageQuestion(
            4,
            (WIDE,),
            (formula,),
            "Spread",
            (
                chain,
                *(Equation((tex,)) for tex in FORMULAS),
                Paragraph(("Inline: ", Math(FORMULAS[0]), " and ", Math(FORMULAS[1]), ".")),
                LOGISTIC,
                BARS,
            ),
        ),
    )
    return as_kind(replace(page, questions=page.questions + more), kind)
