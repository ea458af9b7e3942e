title: Marginal and adjusted associations
instructions: Use a calculator, and show your work. Round only your final answers.
minutes: 30
sections:
  - {from: [adjustment/from-cross-products, adjustment/from-data, adjustment/screen-then-adjust], pick: 1, points: 4}
  - {from: adjustment/group-composition, points: 3}
  - {from: adjustment/read-output, points: 3}
  - {from: [adjustment/omitted-predictor, adjustment/rescale-and-screen, adjustment/separate-slopes], pick: 1, points: 2}
  - from: [adjustment/marginal-or-conditional, adjustment/slope-facts, adjustment/sources-of-masking, adjustment/automatic-screening]
    pick: 2
    points: 1
