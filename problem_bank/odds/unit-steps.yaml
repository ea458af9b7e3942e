title: What a unit step does on each scale
tags: [logistic-regression, concept, exam-srm]
difficulty: 2
given:
  b0: {from: -3, to: -0.5, step: 0.1}
  b1: {from: -0.8, to: 0.8, step: 0.05, except: [-0.05, 0, 0.05]}
  event: [a claim, a relapse, default]
question: |
  The probability $p$ of {{ event }} follows the model

  $$\log\frac{p}{1-p} = {{ tex("b0 + b1*x") }}$$
parts:
  statements:
    ask: Which of these statements are true?
    type: statements
    options:
      - text: Each unit step in $x$ changes the log odds by the same amount.
        right: true
        say: It adds the slope, {{ b1 }}.
        group: logit
      - text: The odds at successive whole values of $x$ have a constant ratio.
        right: true
        say: Each step multiplies the odds by $e^{{ b1 }}$.
        group: odds
      - text: The change in the odds over a unit step depends on where it starts.
        right: true
        say: The odds change by a fixed factor, so larger odds change by more.
        group: odds
      - text: The change in $p$ over a unit step depends on where it starts.
        right: true
        say: The curve is steepest at $p = 0.5$ and flattens towards 0 and 1.
        group: probability
      - text: The odds at $x = 0$ are $e^{{ b0 }}$.
        right: true
        say: The intercept is a log odds, so its exponential is the baseline odds.
        group: intercept
      - text: Wherever the log odds are positive, $p$ is above 0.5.
        right: true
        say: Positive log odds mean odds above 1.
      - text: The probability rises as $x$ rises.
        right: b1 > 0
        say: The odds and the probability move in the direction of the slope's sign, and the slope is {{ b1 }}.
        group: direction
      - text: The odds ratio for a unit step is below 1.
        right: b1 < 0
        say: The odds ratio is $e^{{ b1 }}$, which is below 1 exactly when the slope is negative.
        group: direction
      - text: The odds at successive whole values of $x$ are constant.
        right: false
        say: It is their ratio that is constant, at $e^{{ b1 }}$.
        group: odds
      - text: Each unit step in $x$ changes the odds by the same amount.
        right: false
        say: Each step multiplies the odds by the same factor, so the amounts differ.
        group: odds
      - text: Each unit step in $x$ multiplies $p$ by the same factor.
        right: false
        say: That holds for the odds. The factor on $p$ depends on where the step starts.
        group: probability
      - text: The change in the log odds over a unit step depends on where it starts.
        right: false
        say: The log odds are a straight line, so each step adds {{ b1 }}.
        group: logit
      - text: The probability at $x = 0$ is $e^{{ b0 }}$.
        right: false
        say: Those are the odds. The probability is the odds over one plus the odds.
        group: intercept
      - text: The odds ratio for two units is twice that for one unit.
        right: false
        say: Odds ratios compound, so it is the square of that for one unit.
hints:
  - Write the log odds, the odds and the probability at $x$ and at $x + 1$.
meaning: |
  A unit step adds a constant to the log odds and multiplies the odds by a constant. What it adds to the odds, and to the
  probability, varies.
