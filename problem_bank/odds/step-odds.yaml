title: Step the odds along a predictor
tags: [logistic-regression, biostatistics]
difficulty: 1
given:
  setting:
    - {event: a complication, predictor: surgery, unit: hour, units: hours, low: 1.1, high: 1.6}
    - {event: default, predictor: arrears, unit: month, units: months, low: 1.15, high: 1.8}
    - {event: a claim, predictor: driving experience, unit: year, units: years, low: 0.7, high: 0.92}
  odds0: {from: 0.1, to: 0.9, step: 0.01}
  odds_ratio: {from: setting.low, to: setting.high, step: 0.01, tex: '\mathrm{OR}'}
  units: {from: 2, to: 5, tex: c}
steps:
  multiplier:
    is: odds_ratio^units
    say: Each unit multiplies the odds by the odds ratio again, so raise it to the number of units.
  odds1:
    is: odds0 * multiplier
    say: Multiply the starting odds by that.
question: |
  In a logistic regression for {{ setting.event }}, each further {{ setting.unit }} of {{ setting.predictor }} has an
  odds ratio of {{ odds_ratio }}. For one case, the fitted odds of {{ setting.event }} are {{ odds0 }}.
parts:
  odds1:
    ask: What are the fitted odds with {{ units }} more {{ setting.unit if units == 1 else setting.units }} of {{ setting.predictor }}?
    decimals: 4
    within: [0, inf]
hints:
  - Find the odds one unit further on, then repeat.
  - Successive odds have a constant ratio, not a constant difference.
meaning: |
  Every step multiplies the odds by {{ odds_ratio }}, so the steps in the odds get
  {{ "larger" if odds_ratio > 1 else "smaller" }} as they go. Only the log odds move in equal steps.
mistakes:
  ratio-added:
    use:
      odds1: odds0 + odds_ratio
    say: An odds ratio multiplies the odds. It is not added to them.
  multiplied:
    use:
      multiplier: odds_ratio * units
    say: The odds ratio applies once for each unit, so the number of units is a power.
  equal-steps:
    use:
      odds1: odds0 + units * (odds0 * odds_ratio - odds0)
    say: The odds do not move in equal steps. Each step multiplies the odds reached so far.
  equal-probability-steps:
    use:
      odds1: exp(logit(expit(log(odds0)) + units * (expit(log(odds0 * odds_ratio)) - expit(log(odds0)))))
    say: The probability does not move in equal steps. Stay on the scale of the odds.
  units-ignored:
    use:
      multiplier: odds_ratio
    say: That is only one unit further on.
examples:
  # The cases of tests/cases/examples.jsonl.
  - given: {odds0: 0.2551, odds_ratio: 1.219, units: 1}
    expect: {odds1: 0.3110}
  - given: {odds0: 0.2551, odds_ratio: 1.219, units: 3}
    expect: {odds1: 0.462085}
