title: What each coefficient means
tags: [logistic-regression, concept, exam-srm, biostatistics]
difficulty: 1
given:
  c: {from: 2, to: 10}
  event: [a claim, a complication, default]
question: |
  The probability $p$ of {{ event }} follows the model $\log\frac{p}{1-p} = \beta_0 + \beta_1 x$, with $\beta_1 \ne 0$.
parts:
  meanings:
    ask: Match each quantity with its meaning.
    type: match
    show: 5
    pairs:
      - - $\beta_0$
        - The log odds at $x = 0$
      - - $\beta_1$
        - The change in log odds for one unit
      - - $e^{\beta_0}$
        - The odds at $x = 0$
      - - $e^{\beta_1}$
        - The odds multiplier for one unit
      - - $\exp({{ c }}\beta_1)$
        - The odds multiplier for {{ c }} units
      - - ${{ c }}\beta_1$
        - The change in log odds for {{ c }} units
      - - $1/(1 + e^{-\beta_0})$
        - The probability at $x = 0$
      - - $100(e^{\beta_1} - 1)$
        - The percent change in odds for one unit
      - - $-\beta_0/\beta_1$
        - The value of $x$ at which $p = 0.5$
hints:
  - Put $x = 0$ into the model. Then compare $x$ with $x + 1$.
  - Exponentiating turns log odds into odds, and a sum into a product.
meaning: |
  The intercept is a log odds and the slope is a log odds ratio. Their exponentials are the baseline odds and the odds ratio.
