title: The steps from an odds ratio to a change in probability
tags: [logistic-regression, concept]
difficulty: 1
given:
  p0: {from: 0.1, to: 0.8, step: 0.05}
  ratio: [0.4, 0.5, 1.5, 2, 3]
  event: [a claim, a relapse, default]
question: |
  A logistic regression for {{ event }} has a coefficient of $\ln {{ ratio }}$ for one factor. You want the change in
  probability that the factor brings from a baseline probability of {{ p0 }}.
parts:
  steps:
    ask: Put the steps in order.
    type: order
    items:
      - Divide the baseline probability by one minus itself.
      - Multiply the result by {{ ratio }}.
      - Divide the result by one plus itself.
      - Subtract the baseline probability from the result.
hints:
  - The odds ratio can be applied on only one scale. Get there first, and come back afterwards.
meaning: |
  Go from probability to odds, multiply, go back to probability, and subtract. Here the probability goes from {{ p0 }} to
  {{ expit(logit(p0) + log(ratio)) | round(3) }}.
