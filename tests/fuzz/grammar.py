"""Responses from the grammar: every function, with every way to write its arguments, for every type."""

from quizgen.solver.language import student_vocabulary

_SPELLINGS = student_vocabulary(algebraic=True).functions
DISTINCT_FUNCTIONS = [*sorted(set(_SPELLINGS.values())), "ln", "√", "∛", "log_2", "log₂", "log_e", "log_0"]
FUNCTIONS = [*DISTINCT_FUNCTIONS, *_SPELLINGS, "log_{10}", "LOG", "Root"]
# Each @ is an argument, and each f the function.
CALLS = [
    *(
        "f(@)",
        "f @",
        "f@",
        "f[@]",
        "f{@}",
        "f|@|",
        "f (@)",
        "f()",
        "f",
        "f(@",
        "f(@,)",
        "f(,@)",
        "f(@;)",
        "f(,)",
    ),
    *(
        "f(@,@)",
        "f(@, @)",
        "f(@ ,@)",
        "f(@;@)",
        "f(@; @)",
        "f(@ @)",
        "f[@,@]",
        "f @,@",
        "f(@)(@)",
        "f((@,@))",
    ),
    *(
        "f(@,@,@)",
        "f(@, @, @)",
        "f(@,@;@)",
        "f^2(@)",
        "f^2 @",
        "f²(@,@)",
        "f^-1(@)",
        "f^(-1) @",
        "f^-1(@, @)",
    ),
    *("f^(@)(@)", "f(f(@,@),@)", "f f @", "f(@ for x in @)", "f(@=@)", "f(@:@)"),
]
NUMBERS = [
    *(
        "0",
        "1",
        "2",
        "3",
        "8",
        "27",
        "-1",
        "-8",
        "0.5",
        ".5",
        "5.",
        "0,5",
        ",5",
        "2,25",
        "1,000",
        "1.000",
        "1 000",
    ),
    *(
        "1.000,5",
        "1,000.5",
        "05",
        "1e3",
        "2.5 e-3",
        "2 E 5",
        "2e-1",
        "1e400",
        "1e-400",
        "1e-4999",
        "2 1/2",
        "½",
        "50%",
        "٣",
    ),
    *("pi", "e", "10^30", "inf"),
]
VARIABLES = ["x", "y", "2x", "x^2", "-x", "x+1"]
OPERATIONS = [
    *("@+@", "@-@", "@*@", "@/@", "@^@", "@ @", "@@", "(@)", "(@)(@)", "-@", "@!", "@%", "|@|", "@²", "@:@"),
    *("@ x 10^@", "@±@", "±@", "(@)^-@", "@,@"),
    *("(@ if @<@ else @)", "(@ if @≠@; @ if @>=@)", "max(@, @)", "C(@,@)", "(@ choose @)", "(@<@)"),
]
_X = {"variables": ["x", "y"]}
_CONDITIONS = [
    "@ < @",
    "x ≥ @",
    "@ < x <= @",
    "x < 3 or @ > @",
    "x < 3, @ ≠ @",
    "x/3 + y < 1 and (@ = @ or @ > 0)",
]
_OPTIONS = [{"text": "$\\log(2)$", "right": True}, {"text": "$\\sqrt{x}$"}, {"text": "None of these"}]
# A part of each type, and the shapes of a response to it.
PARTS = [
    ({"answer": "3"}, ["@", "x = @", "@ = @", "<@", "$@", "@ to @"]),
    ({"answer": "3", "unit": "$/m²", "decimals": 2, "form": "rounded"}, ["@", "$@/m2", "@ per sq m", "€@"]),
    (
        {"answer": "3", "unit": "mg/dL", "unit_required": True},
        [
            "@ g/L",
            "@ mcg per cc",
            "@ °F",
            "@ kg^@",
            "@ per @ mL",
            "@%",
            "<@ ppm",
            "@ ms^-1",
            "@ rad",
            "@ mg/0",
        ],
    ),
    ({"answer": "3", "unit": "°", "decimals": 1}, ["@ rad", "@ turns", "@ K", "@ rad = @°"]),
    ({"type": "list", "answer": ["2", "3"], "unit": "°C"}, ["@, @ °F", "(@, @) K", "@ ± @ K", "@ kg, @ °F"]),
    (
        {"answer": "3+4i", "unit": "Ω"},
        ["@+@i", "@∠@°", "@ cis @", "@e^(i@)", "j@", "(@+i)^(@i)", "(@+j@) kΩ"],
    ),
    (
        {"answer": "3+4i", "exact": True},
        ["log(@+i)", "root(i, @)", "tan(@i)", "(@i)!", "@∠@", "<@i", "sqrt(@)"],
    ),
    ({"type": "list", "answer": ["1+i", "1-i"], "ordered": False}, ["@±@i", "@i, @", "@∠±@°", "@ @j"]),
    (
        {"type": "expression", "answer": "x+i*y", **_X},
        ["@+i@", "e^(i@)", "(@+i)^@", "sqrt(@+i)", "max(@, i)"],
    ),
    ({"type": "expression", "answer": "x^2+1", "form": "expanded", **_X}, ["(x+i)(x-i)+0*@", "|@+i|^2"]),
    (
        {"answer": "0.75"},
        [
            r"\frac{@}{@}",
            r"\sqrt[@]{@}",
            r"$@^{@}$",
            r"\left(@\right.",
            r"@\frac@@",
            r"\text{@}_{@",
            r"\hat@",
        ],
    ),
    ({"type": "matrix", "answer": [["1", "2"]]}, [r"\begin{pmatrix}@&@\end{pmatrix}", r"\begin{cases}@\\@"]),
    ({"answer": "3/4", "form": "fraction"}, ["@", "@/@"]),
    ({"type": "integer", "answer": "3"}, ["@"]),
    ({"type": "expression", "answer": "3*x", **_X}, ["@", "y = @", "3x + 0*@"]),
    (
        {"type": "expression", "answer": "x*y/3", "up_to": "constant", "in": "x", "decimals": 2, **_X},
        ["@ + C"],
    ),
    ({"type": "expression", "answer": "2*(x+1)", "form": "factored", **_X}, ["2(x+1+0*@)", "2(x+1)(@)^0"]),
    ({"type": "expression", "answer": "2*x+2", "form": "expanded", **_X}, ["2x+2+0*@", "2x+2(@)^0"]),
    ({"type": "expression", "answer": "x/2", "form": "single-fraction", **_X}, ["(x+0*@)/2", "x/2^(1+0*@)"]),
    (
        {"type": "equation", "answer": "y = 3*x", **_X},
        ["y = @", "@ = @", "y = ±@", "y = @ or @", "y = 3x or @ = @"],
    ),
    ({"type": "inequality", "answer": "x < 3", "decimals": 1, **_X}, _CONDITIONS),
    ({"type": "inequality", "answer": "x/3 + y < 1", "decimals": 2, **_X}, _CONDITIONS),
    ({"type": "inequality", "answer": "x < 3", "variables": {"x": "integer", "y": [0, 1]}}, _CONDITIONS),
    (
        {"type": "expression", "answer": "max(x - 3, 0)", **_X},
        ["max(x-3, 0*@)", "@ if @ < @; @ otherwise", "x-3 if x>3 else 0 if @<@ else 0", "where(@>@,@,@)"],
    ),
    ({"type": "expression", "answer": "1/x + 1", "form": "partial-fractions", **_X}, ["1/x + 1 + 0/(@)"]),
    ({"type": "expression", "answer": "x^2", "form": "completed-square", **_X}, ["(x + 0*@)^2"]),
    ({"type": "expression", "answer": "x/2", "form": "lowest-terms", **_X}, ["x(@)^0/2", "(x+0*@)/2"]),
    ({"type": "expression", "answer": "x", "up_to": "constant", "constant": "required", **_X}, ["x + C*@"]),
    ({"type": "list", "answer": ["x", "2"], "ordered": False, **_X}, ["@, @", "x,@", "{@; @}", "x = @ or @"]),
    ({"type": "matrix", "answer": [["x", "2"], ["3", "y"]], **_X}, ["@ @; 3 y", "[[@,@],[3,y]]", "@"]),
    (
        {"type": "list", "answer": ["2", "3"], "ordered": False},
        ["@, @", "@,@", "@ @", "(@; @)", "x = @ or x = @"],
    ),
    ({"type": "matrix", "answer": [["1", "2"], ["3", "4"]]}, ["@ @; 3 4", "[[@,@],[3,4]]", "@"]),
    ({"type": "interval", "answer": "(2, 3]"}, ["(@, @]", "[@,@)", "(@; inf) U {@}", "{@, @}"]),
    ({"type": "choice", "options": _OPTIONS}, ["@", "A. @"]),
    ({"type": "select", "options": _OPTIONS}, ["@, @", "a and @"]),
    ({"type": "statements", "options": _OPTIONS}, ["@"]),
    ({"type": "order", "items": ["$\\ln 2$", "$e$"]}, ["@; @"]),
    ({"type": "match", "pairs": [["one", "$\\ln e$"], ["two", "$\\sqrt{4}$"]]}, ["1@ 2@"]),
    ({"type": "text", "answer": ["log(2)"]}, ["@"]),
    ({"type": "manual"}, ["@"]),
]
DECIMAL_MARKS = ["", ".", ","]


def filled(shape, argument):
    """The shape with a fresh argument for each @."""
    first, *rest = shape.split("@")
    return first + "".join(argument() + piece for piece in rest)


def call(function, shape, argument):
    return filled(shape.replace("for", "\0").replace("f", function).replace("\0", "for"), argument)


def formula(random, depth, with_variables):
    def argument():
        return formula(random, depth - 1, with_variables)

    kind = random.random()
    if depth <= 0 or kind < 0.2:
        return random.choice(VARIABLES if with_variables and random.random() < 0.4 else NUMBERS)
    if kind < 0.6:
        return filled(random.choice(OPERATIONS), argument)
    # Two functions take a second argument, so they get a larger share, and so do the calls that parse.
    function = random.choice(["log", "ln", "root"] if random.random() < 0.4 else FUNCTIONS)
    return call(function, random.choice(CALLS if random.random() < 0.4 else ["f(@)", "f(@,@)"]), argument)


def response(random, part, shapes):
    return filled(random.choice(shapes), lambda: formula(random, random.randint(1, 3), "variables" in part))


def check_verdict(key, text, decimal_mark):
    """Raises unless the response gets a verdict, and each of its readings can be shown back."""
    verdict = key.grade(text, decimal_mark)
    assert verdict.status in ("correct", "partial", "wrong", "unreadable", "blank", "pending")
    assert 0 <= verdict.score <= 1 and verdict.feedback
    if verdict.status in ("correct", "partial", "wrong"):
        for reading in key.reader.read(text, decimal_mark):
            assert key.reader.echo(reading) and key.reader.describe(reading)
    return verdict
