title: A t interval for one mean
tags: [confidence-intervals, biostatistics]
difficulty: 1
given:
  setting:
    - {what: haemoglobin level, who: blood donors, unit: g/L, centre: 142, spread: 12}
    - {what: recovery time, who: patients, unit: days, centre: 28, spread: 7}
    - {what: time to approval, who: loan applications, unit: hours, centre: 52, spread: 11}
  n: {from: 6, to: 18}
  xbar: {from: setting.centre - 5, to: setting.centre + 5, step: 0.1, tex: '\bar{x}'}
  s: {from: setting.spread - 2, to: setting.spread + 2, step: 0.1}
  level: [0.90, 0.95, 0.99]
steps:
  se:
    is: s / sqrt(n)
    tex: \mathrm{SE}
    say: Find the standard error of the mean.
  critical:
    is: t_quantile((1 + level) / 2, n - 1)
    tex: t^*
    say: The standard deviation is estimated, so use $t$ on {{ n - 1 }} degrees of freedom, with {{ (1 - level) / 2 }} in each tail.
    work: false
  margin:
    is: critical * se
    tex: m
    say: Multiply to get the margin of error.
  limits:
    is: '[xbar - margin, xbar + margin]'
    tex: \mathrm{CI}
    say: Go that far to each side of the sample mean.
question: |
  In a random sample of {{ n }} {{ setting.who }}, the mean {{ setting.what }} is {{ xbar }} {{ setting.unit }} and
  the sample standard deviation is {{ s }} {{ setting.unit }}. Assume that the population is normal.
parts:
  margin:
    ask: What is the margin of error (the half-width) of the {{ level | percent }} confidence interval for the population mean, in {{ setting.unit }}?
    decimals: 2
    within: [0, inf]
  limits:
    ask: What are the lower and upper limits of the {{ level | percent }} confidence interval for the population mean?
    type: list
    decimals: 1
hints:
  - The population's standard deviation is unknown, which decides the table to use.
  - The interval is the estimate plus or minus a critical value times a standard error.
meaning: |
  Intervals made in this way cover the population mean in {{ level | percent }} of samples. The interval is about
  the mean: single values vary much more widely.
mistakes:
  z-for-t:
    use:
      critical: norm_quantile((1 + level) / 2)
    say: The standard deviation comes from a small sample, so use the $t$ table, not the normal one.
  one-tail:
    use:
      critical: t_quantile(level, n - 1)
    say: Split the remaining {{ (1 - level) | percent }} between the two tails.
  sd-for-se:
    use:
      se: s
    say: Divide the standard deviation by $\sqrt{n}$ to get the standard error of the mean.
  root-omitted:
    use:
      se: s / n
    say: Divide by $\sqrt{n}$, not by $n$.
  df-n:
    use:
      critical: t_quantile((1 + level) / 2, n)
    say: The mean uses up one degree of freedom, so read the row for $n - 1$.
  df-n-minus-two:
    use:
      critical: t_quantile((1 + level) / 2, n - 2)
    say: Only one mean is estimated, so read the row for $n - 1$.
examples:
  # scipy.stats.t.interval
  - given: {n: 12, xbar: 141.5, s: 11.2, level: 0.95}
    expect: {margin: 7.11614, limits: [134.38386, 148.61614]}
