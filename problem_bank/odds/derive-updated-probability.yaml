title: Derive the probability after an odds ratio
tags: [logistic-regression, derivation, exam-srm]
difficulty: 3
given:
  setting:
    - {event: a claim, factor: a second driver on the policy}
    - {event: a complication, factor: a history of smoking}
    - {event: default, factor: a second loan}
variables:
  p0: [0, 1]
  p1: [0, 1]
  theta: positive
steps:
  relation:
    is: p1 / (1 - p1) = theta * p0 / (1 - p0)
    say: By the meaning of an odds ratio, the new odds are $\theta$ times the old odds.
  cleared:
    is: p1 * (1 - p0) = theta * p0 * (1 - p1)
    say: Multiply both sides by $(1 - p_0)(1 - p_1)$ to clear the fractions.
  updated:
    is: solve(relation, p1)
    tex: p_1
    say: Gather the terms in $p_1$ on the left, and divide by their coefficient.
question: |
  Without {{ setting.factor }}, the probability of {{ setting.event }} is $p_0$. With it, the odds of
  {{ setting.event }} are multiplied by $\theta$, and the probability becomes $p_1$.
parts:
  updated:
    ask: Write $p_1$ in terms of $p_0$ and $\theta$.
    type: expression
    variables: {p0: [0, 1], theta: positive}
hints:
  - Write the odds before and after, and set the new odds equal to $\theta$ times the old.
  - Clear the fractions, then solve for $p_1$.
meaning: |
  The denominator is what keeps $p_1$ below 1. When $p_0$ is small the denominator is near 1, so $p_1 \approx \theta p_0$:
  only for a rare event does an odds ratio act like a risk ratio.
mistakes:
  or-as-risk-ratio:
    use:
      updated: theta * p0
    say: The odds ratio multiplies the odds, not the probability.
  stopped-at-odds:
    use:
      updated: theta * p0 / (1 - p0)
    say: Those are the new odds. Turn them back into a probability.
  baseline-not-converted:
    use:
      updated: theta * p0 / (1 + theta * p0)
    say: Turn $p_0$ into odds before you multiply by $\theta$.
examples:
  - responses:
      updated: {"1/(1 + (1-p0)/(theta p0))": correct, "θp₀": "mistake:or-as-risk-ratio"}
