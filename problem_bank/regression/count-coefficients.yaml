title: Count the coefficients of a model with factors
tags: [interactions, exam-srm, exam-pa, srm-linear-models]
difficulty: 1
given:
  n: {from: 120, to: 400, step: 5}
  a: {from: 3, to: 6}
  b: {from: 3, to: 5}
  k: {from: 2, to: 5}
  setting:
    - {y: claim severity, a: region, b: vehicle class}
    - {y: length of stay, a: hospital, b: diagnosis group}
    - {y: loan recovery, a: industry, b: credit grade}
steps:
  mains:
    is: (a - 1) + (b - 1)
    tex: m
    say: Each factor needs a dummy for every level but its reference.
  crossed:
    is: (a - 1) * (b - 1)
    tex: c
    say: The interaction has a term for each pair of dummies, one from each factor.
  total:
    is: 1 + k + mains + crossed
    tex: p
    say: Add the intercept and the numeric predictors.
  df:
    is: n - total
    tex: \mathrm{df}
    say: Each coefficient uses one degree of freedom, and the rest are left for the residuals.
question: |
  A linear model for {{ setting.y }} is fitted to {{ n }} observations. It has an intercept, {{ k }} numeric
  predictors, the factors {{ setting.a }} ({{ a }} levels) and {{ setting.b }} ({{ b }} levels), and the
  interaction of the two factors. Every combination of levels occurs, and no coefficient is lost to collinearity.
parts:
  crossed:
    ask: How many coefficients does the interaction add?
    type: integer
    within: [0, inf]
  total:
    ask: How many coefficients does the model have in all, counting the intercept?
    type: integer
    within: [0, inf]
hints:
  - The intercept stands for the reference level of each factor.
  - An interaction multiplies the dummies of one factor by those of the other.
meaning: |
  The model has {{ total }} coefficients, enough to give each of the {{ a * b }} combinations of levels its own
  intercept. Interactions between factors use up data quickly.
mistakes:
  every-cell:
    use:
      crossed: a * b
    say: The reference levels have no dummies, so they add no interaction terms.
  dummy-for-every-level:
    use:
      mains: a + b
    say: A factor needs one dummy fewer than it has levels.
  intercept-not-counted:
    use:
      total: total - 1
    say: The intercept is a coefficient too.
examples:
  # Plain arithmetic, as one intercept for each cell and a slope for each numeric predictor
  - given: {n: 200, a: 4, b: 3, k: 2}
    expect: {crossed: 6, total: 14, df: 186}
