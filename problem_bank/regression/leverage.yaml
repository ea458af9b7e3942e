title: Leverage in a simple regression
tags: [diagnostics, exam-srm, srm-linear-models]
difficulty: 1
given:
  n: {from: 5, to: 7}
  xs: {is: 'concat(sort(integers(1, 10, n - 1)), integers(11, 18))', tex: x}
  predictor: [vehicle age, days in hospital, loan term]
steps:
  xbar:
    is: mean(xs)
    tex: \bar x
    say: Find the mean of the predictor.
  sxx:
    is: sum((xs - xbar)^2)
    tex: S_{xx}
    say: Add the squared deviations from it.
  far:
    is: xs[n]
    tex: x_n
    hide: true
    carry: false
  h:
    is: 1 / n + (far - xbar)^2 / sxx
    tex: h
    say: Every case has leverage $1/n$, plus its own share of that sum.
question: |
  A straight line with an intercept is fitted by least squares to {{ n }} cases. The predictor, {{ predictor }},
  takes the values {{ xs | join(", ", " and ") }}.
parts:
  h:
    ask: Find the leverage of the case with $x = {{ far }}$.
    decimals: 3
    within: [0, 1]
hints:
  - Leverage depends only on the predictor, so the responses are not needed.
  - Compare this case's squared distance from $\bar x$ with the sum over all cases.
meaning: |
  The leverages add up to 2, the number of coefficients, so their average is {{ (2 / n) | round(3) }}. If this
  case's response rose by 1, its fitted value would rise by {{ h | round(3) }}.
mistakes:
  base-omitted:
    use:
      h: (far - xbar)^2 / sxx
    say: The intercept gives every case a leverage of at least $1/n$. Add it.
  not-centred:
    use:
      h: far^2 / sum(xs^2)
    say: That is the leverage for a line through the origin. Measure from the mean.
  average-leverage:
    use:
      h: 2 / n
    say: That is the average over all cases. This one's depends on its distance from the mean.
examples:
  # statsmodels, hat_matrix_diag
  - given: {n: 6, xs: [2, 3, 3, 6, 8, 15]}
    expect: {h: 0.82328}
