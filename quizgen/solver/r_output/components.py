"""What R prints for `prcomp` and its summary."""

from itertools import accumulate
from math import sqrt

from quizgen.formula.tree import FormulaError
from quizgen.solver.numbers import Undefined
from quizgen.solver.r_output import numerals
from quizgen.solver.r_output.printout import Fields, Printout, as_float, grid
from quizgen.solver.values import Value, Values, as_matrix

_IMPORTANCE = {
    "sd": "Standard deviation",
    "explained": "Proportion of Variance",
    "cumulative": "Cumulative Proportion",
}


def principal_components(result: Value, settings: Value) -> Values:
    out, components = Printout(settings, "variables", ("show",)), Fields(result, "the components")
    variances = components.numbers("variances")
    if min(variances) < 0 or not any(variances):
        raise Undefined("a variance is negative, or all are zero")
    names = [f"PC{number}" for number in range(1, len(variances) + 1)]
    show = out.settings.one_of("show", ("both", "summary", "rotation"), "both")
    summary = _importance(out, names, variances) if show != "rotation" else []
    rotation = _rotation(out, names, components) if show != "summary" else []
    return out.result([*summary, *([""] if show == "both" else []), *rotation])


def _importance(out: Printout, names: list[str], variances: list[float]) -> list[str]:
    shares = [variance / sum(variances) for variance in variances]
    triples = zip(variances, shares, accumulate(shares), strict=True)
    by_component = [
        numerals.column([sqrt(variance), round(share, 5), round(total, 5)], 4)
        for variance, share, total in triples
    ]
    by_row = zip(_IMPORTANCE, zip(*by_component, strict=True), strict=True)
    cells = [out.cells(field, names, texts) for field, texts in by_row]
    columns = list(zip(names, zip(*cells, strict=True), strict=True))
    return ["Importance of components:", *grid(list(_IMPORTANCE.values()), columns)]


def _rotation(out: Printout, names: list[str], components: Fields) -> list[str]:
    loadings, variables = as_matrix(components.value("loadings")), out.settings.texts("variables")
    if len(variables) != len(loadings[0]) or len(loadings) > len(names):
        raise FormulaError(
            f'{len(loadings[0])} names of "variables" are needed, and a variance for each component.'
        )
    columns = [
        (name, out.cells(name, variables, numerals.column(list(map(as_float, entries)))))
        for name, entries in zip(names, loadings, strict=False)
    ]
    out.gather("loadings", [name for name, _ in columns])
    return [f"Rotation (n x k) = ({len(variables)} x {len(columns)}):", *grid(variables, columns)]
