title: Screening one predictor
instructions: Use a calculator, and show your work. Logarithms are natural. Round only your final answers.
minutes: 25
sections:
  - {from: [screening/mean-difference, screening/rank-predictors], pick: 1, points: 2}
  - {from: screening/standardized-difference, points: 3}
  - {from: [screening/two-point-slope, screening/slope-from-counts], pick: 1, points: 3}
  - {from: [screening/recode-outcome, screening/change-units], pick: 1, points: 3}
  - from: [screening/what-a-screen-shows, screening/effect-size-facts, screening/model-assumptions, screening/how-a-screen-misleads]
    pick: 2
    points: 2
