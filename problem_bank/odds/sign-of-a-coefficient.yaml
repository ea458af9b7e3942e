title: The sign of a coefficient
tags: [logistic-regression, concept, exam-srm, exam-pa]
difficulty: 1
given:
  beta: {from: -0.9, to: 0.9, step: 0.01, except: "range(-0.09, 0.09, 0.01)"}
  setting:
    - {event: a lapse, x: the number of policies held}
    - {event: readmission, x: the number of clinic visits}
    - {event: default, x: the number of open accounts}
question: |
  In a logistic regression for {{ setting.event }} with several predictors and no interactions, {{ setting.x }} has coefficient
  {{ beta }}.
parts:
  reading:
    ask: What does the fitted model say about an increase of 1 in {{ setting.x }}?
    type: choice
    show: 5
    options:
      - text: With the other predictors fixed, the odds are higher.
        right: beta > 0
        say: The odds rise with a predictor exactly when its coefficient is positive.
      - text: With the other predictors fixed, the odds are lower.
        right: beta < 0
        say: The odds fall with a predictor exactly when its coefficient is negative.
      - text: With the other predictors fixed, the log odds change by {{ beta }}.
        right: true
        say: A slope is the change in log odds for one unit.
      - text: With the other predictors fixed, the probability changes by {{ beta }}.
        right: false
        say: The change in probability depends on where it starts.
      - text: With the other predictors fixed, the odds change by {{ beta }}.
        right: false
        say: A predictor changes the odds by a factor, not by a fixed amount.
      - text: With the other predictors fixed, the odds ratio is {{ beta }}.
        right: false
        say: A coefficient is not itself an odds ratio.
      - text: However the other predictors change with it, the odds are {{ "higher" if beta > 0 else "lower" }}.
        right: false
        say: Changes in the other predictors can outweigh this one.
      - text: The probability ends up {{ "above" if beta > 0 else "below" }} one half.
        right: false
        say: That depends on the whole linear predictor, not on one coefficient.
hints:
  - A coefficient adds to the log odds, with everything else in the model unchanged.
meaning: |
  The sign gives the direction, with the other predictors fixed. Here each unit multiplies the odds by
  {{ exp(beta) | round(2) }}.
