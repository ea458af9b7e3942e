title: The odds ratio for a change of several units
tags: [logistic-regression, exam-srm, exam-pa, biostatistics]
difficulty: 1
given:
  setting:
    - {event: a stroke, predictor: age, unit: year, units: years, low: 0.02, high: 0.12}
    - {event: a lapse, predictor: time with the insurer, unit: year, units: years, low: -0.16, high: -0.04}
    - {event: default, predictor: the length of the loan, unit: month, units: months, low: 0.02, high: 0.08}
    - {event: a fall, predictor: grip strength, unit: kilogram, units: kilograms, low: -0.12, high: -0.03}
  slope: {from: setting.low, to: setting.high, step: 0.005, tex: '\beta_1'}
  units: {choose: [3, 4, 5, 6, 8, 10, 12, 15], tex: c}
steps:
  shift:
    is: units * slope
    tex: \Delta
    say: Each unit adds the slope to the log odds, so find the total change in log odds.
  odds_ratio:
    is: exp(shift)
    tex: \mathrm{OR}
    say: Exponentiate a change in log odds to get an odds ratio.
question: |
  In a logistic regression for {{ setting.event }}, the coefficient of {{ setting.predictor }} is {{ slope }} per
  {{ setting.unit }}.
parts:
  odds_ratio:
    ask: What is the odds ratio for an increase of {{ units }} {{ setting.unit if units == 1 else setting.units }}?
    decimals: 4
    within: [0, inf]
hints:
  - The coefficient is the change in log odds for one unit.
  - Find the whole change in log odds before you exponentiate.
meaning: |
  The increase multiplies the odds of {{ setting.event }} by about {{ odds_ratio | round(2) }}, wherever it starts.
  This is the one-unit odds ratio raised to the power {{ units }}, as odds ratios compound.
alternatives:
  compounded:
    use:
      odds_ratio: exp(slope)^units
mistakes:
  units-ignored:
    use:
      shift: slope
    say: That is the odds ratio for one unit. The change here is larger.
  multiplied:
    use:
      odds_ratio: units * exp(slope)
    say: The number of units multiplies the coefficient, inside the exponent, and not the odds ratio.
  simple-interest:
    use:
      odds_ratio: 1 + units * (exp(slope) - 1)
    say: Percent changes in the odds compound from unit to unit. They do not add.
  not-exponentiated:
    use:
      odds_ratio: shift
    say: That is the change in log odds. An odds ratio is on the scale of the odds.
examples:
  # The cases of tests/cases/examples.jsonl.
  - given: {slope: 0.12, units: 5}
    expect: {odds_ratio: 1.8221}
  - given: {slope: log(1.5), units: 1}
    expect: {odds_ratio: 1.5}
