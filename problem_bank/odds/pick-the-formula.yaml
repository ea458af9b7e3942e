title: Pick the right formula
tags: [logistic-regression, concept, exam-srm]
difficulty: 2
given:
  event: [a claim, a relapse, default]
question: |
  In a logistic regression for {{ event }}, one case has linear predictor $\eta$, odds $w$ and probability $p$. A further factor
  would multiply its odds by $\theta$.
parts:
  formula:
    ask: Which formula is correct, read exactly as it is written?
    type: choice
    show: 5
    options:
      - text: $p = 1/(1 + e^{-\eta})$
        right: true
        say: Solve $\log(p/(1-p)) = \eta$ for $p$.
        group: curve
      - text: $p = w/(1 + w)$
        right: true
        say: Solve $w = p/(1-p)$ for $p$.
        group: back
      - text: $\eta = \ln p - \ln(1 - p)$
        right: true
        say: The linear predictor is the logarithm of the odds.
        group: link
      - text: The new probability is $\theta p/(1 - p + \theta p)$.
        right: true
        say: Multiply the odds by $\theta$, convert back, and clear the fractions.
        group: new
      - text: $w = e^{\eta}$
        right: true
        say: Exponentiating the log odds gives the odds.
      - text: The change in probability is $(\theta - 1)p(1 - p)/(1 - p + \theta p)$.
        right: true
        say: Subtract $p$ from the new probability, over a common denominator.
        group: change
      - text: $p = 1/1 + e^{\eta}$
        right: false
        say: This exceeds 1. The denominator needs brackets, and the exponent a minus sign.
      - text: $p = 1/(1 + e^{\eta})$
        right: false
        say: This falls as $\eta$ rises. It is the probability of no event.
        group: curve
      - text: $p = w/1 + w$
        right: false
        say: As written, this is twice the odds. The whole of $1 + w$ belongs in the denominator.
        group: back
      - text: $w = p/(1 + p)$
        right: false
        say: This stays below 1, while odds can be any positive number.
      - text: $\eta = \ln p/\ln(1 - p)$
        right: false
        say: The logarithm of a quotient is not the quotient of the logarithms.
        group: link
      - text: The new probability is $\theta p/(1 + \theta p)$.
        right: false
        say: This treats $p$ as odds. With $\theta = 1$ it does not give back $p$.
        group: new
      - text: The new probability is $\theta p/(1 - p)$.
        right: false
        say: These are the new odds, which can exceed 1.
        group: new
      - text: The change in probability is $(\theta - 1)p$.
        right: false
        say: This applies the odds ratio to the probability.
      - text: The change in probability is $(\theta - 1)p(1 - p)/(1 + p + \theta p)$.
        right: false
        say: The denominator should be 1 when $\theta$ is 1. Check its signs.
      - text: The change in probability is $(\theta + 1)p(1 - p)/(1 - p + \theta p)$.
        right: false
        say: With $\theta = 1$ nothing changes, yet this is not 0.
        group: change
hints:
  - Test each formula on a simple case, such as $p = 0.8$, or $\theta = 1$.
meaning: |
  Two checks catch most wrong formulas: a probability must stay between 0 and 1, and an odds ratio of 1 must change nothing.
