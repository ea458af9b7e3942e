title: The odds ratio that two probabilities imply
tags: [logistic-regression, biostatistics]
difficulty: 1
given:
  p0: {from: 0.1, to: 0.7, step: 0.01}
  p1: {from: "max(0.05, p0 - 0.3)", to: "min(0.9, p0 + 0.35)", step: 0.01}
  setting:
    - {event: renewal, exposed: customers who pay monthly, reference: customers who pay yearly}
    - {event: remission, exposed: patients on the new drug, reference: patients on the usual drug}
    - {event: early repayment, exposed: variable-rate loans, reference: fixed-rate loans}
require:
  - abs(p1 - p0) >= 0.04
steps:
  odds0:
    is: p0 / (1 - p0)
    say: Find the odds in the reference group.
  odds1:
    is: p1 / (1 - p1)
    say: Find the odds in the other group.
  odds_ratio:
    is: odds1 / odds0
    tex: \mathrm{OR}
    say: Divide, with the reference group's odds underneath.
question: |
  The probability of {{ setting.event }} is {{ p0 }} for {{ setting.reference }} and {{ p1 }} for
  {{ setting.exposed }}.
parts:
  odds_ratio:
    ask: What is the odds ratio for {{ setting.exposed }}, with {{ setting.reference }} as the reference?
    decimals: 4
    within: [0, inf]
hints:
  - Turn each probability into odds first.
  - The reference group goes in the denominator.
meaning: |
  The odds for {{ setting.exposed }} are {{ odds_ratio | round(2) }} times those of the reference group, while the
  probability is {{ (p1 / p0) | round(2) }} times as large. The odds ratio lies further from 1 than the risk ratio.
mistakes:
  risk-ratio:
    use:
      odds_ratio: p1 / p0
    say: That is the ratio of the probabilities. An odds ratio compares odds.
  inverted:
    use:
      odds_ratio: odds0 / odds1
    say: The groups are the wrong way round. The reference group goes in the denominator.
  odds-difference:
    use:
      odds_ratio: odds1 - odds0
    say: That is the difference between the odds, not their ratio.
  left-as-log:
    use:
      odds_ratio: log(odds1 / odds0)
    say: That is the log odds ratio, which would be the coefficient in a logistic regression.
examples:
  # The cases of tests/cases/examples.jsonl.
  - given: {p0: 0.1, p1: 4/13}
    expect: {odds_ratio: 4}
  - given: {p0: 0.5, p1: 0.8}
    expect: {odds_ratio: 4}
  - given: {p0: 0.1, p1: 0.4}
    expect: {odds_ratio: 6.000000}
