title: Sample size for comparing two means
tags: [power, biostatistics]
difficulty: 2
given:
  setting:
    - {what: systolic blood pressure, unit: mmHg, spread: 14}
    - {what: LDL cholesterol, unit: mg/dL, spread: 26}
    - {what: time to discharge, unit: hours, spread: 20}
  sigma: {from: setting.spread - 3, to: setting.spread + 4}
  delta: {from: ceil(0.35 * sigma), to: floor(0.8 * sigma)}
  alpha: [0.05, 0.01]
  power: [0.80, 0.90, 0.95]
steps:
  z_alpha:
    is: norm_quantile(1 - alpha / 2)
    tex: z_{1 - \alpha/2}
    shown: 3
  z_beta:
    is: norm_quantile(power)
    tex: z_{1 - \beta}
    shown: 3
  unrounded:
    is: 2 * (sigma * (z_alpha + z_beta) / delta)^2
    tex: n^*
    say: The difference must be $z_{1 - \alpha/2} + z_{1 - \beta}$ standard errors, and its standard error is $\sigma\sqrt{2/n}$. Solve for $n$.
    carry: false
  n:
    is: ceil(unrounded)
    say: Round up, as a smaller sample would fall short of the power.
question: |
  A trial with two equal arms is to detect a difference of {{ delta }} {{ setting.unit }} in mean
  {{ setting.what }} with {{ power | percent }} power, in a two-sided test at the {{ alpha | percent }} level. The
  standard deviation in each arm is {{ sigma }} {{ setting.unit }}.

  Use the usual normal formula, with $z_{{ 1 - alpha / 2 }} = {{ z_alpha }}$ and $z_{{ power }} = {{ z_beta }}$.
parts:
  n:
    ask: How many patients are needed in each arm?
    type: integer
    within: [1, inf]
hints:
  - The standard error of a difference between two means of $n$ values is $\sigma\sqrt{2/n}$.
  - The difference to detect must equal the sum of the two $z$ values times that standard error.
meaning: |
  The trial needs {{ 2 * n }} patients in all, before any allowance for dropout. To detect half this difference, it
  would need about four times as many.
mistakes:
  one-sample:
    use:
      unrounded: unrounded / 2
    say: That is the formula for one mean. A difference of two means has twice the variance.
  power-ignored:
    use:
      unrounded: 2 * (sigma * z_alpha / delta)^2
    say: That gives only 50% power. Include the $z$ value for the power.
  both-arms:
    use:
      n: 2 * n
    say: That is the total. The question asks for one arm.
  rounded-down:
    use:
      n: floor(unrounded)
    say: Round up, or the power falls short of the target.
require:
  - 0.05 < mod(unrounded, 1) < 0.95
examples:
  # Plain arithmetic with the printed quantiles
  - given: {sigma: 14, delta: 7, alpha: 0.05, power: 0.9}
    expect: {unrounded: 84.08451, n: 85}
