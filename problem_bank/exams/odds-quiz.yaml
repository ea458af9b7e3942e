title: Odds and logistic regression
instructions: Use a calculator, and show your work. Logarithms are natural. Round only your final answers.
minutes: 30
sections:
  - {from: [odds/from-logit, odds/from-probability, odds/implied-odds-ratio], pick: 1, points: 2}
  - {from: [odds/unit-change, odds/step-odds, odds/percent-change], pick: 1, points: 2}
  - {from: [odds/apply-odds-ratio, odds/shift-logit, odds/logistic-prediction], pick: 1, points: 3}
  - {from: [odds/read-output, odds/several-predictors, odds/read-curve], pick: 1, points: 3}
  - {from: [odds/log-likelihood, odds/compare-curves], pick: 1, points: 3}
  - from: [odds/meaning-of-an-odds-ratio, odds/why-not-a-line, odds/unit-steps, odds/limits-of-an-odds-ratio]
    pick: 2
    points: 1
