title: The idea of maximum likelihood
tags: [logistic-regression, likelihood, concept, biostatistics]
difficulty: 1
given:
  n: {from: 80, to: 400, step: 20}
  setting:
    - {cases: policies, event: a claim}
    - {cases: patients, event: a relapse}
    - {cases: loans, event: default}
question: |
  A logistic curve for {{ setting.event }} is to be fitted to {{ n }} independent {{ setting.cases }} by maximum likelihood.
parts:
  steps:
    ask: Put these steps of the search in the order in which they first occur.
    type: order
    show: 5
    items:
      - Propose a first intercept and slope.
      - Find each case's probability of the event under that curve.
      - Score each case by $p$ if it had the event, and by $1 - p$ if not.
      - Multiply the scores to get the likelihood.
      - Adjust the coefficients to raise the likelihood, and score again.
      - Stop when no adjustment helps, and report the coefficients.
hints:
  - A curve must exist before it can be scored, and be scored before it can be improved.
meaning: |
  The estimates are the coefficients under which the observed outcomes are most probable. Software does not try curves at
  random. It climbs the log-likelihood in a few iterations.
