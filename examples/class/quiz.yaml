title: Quiz 3
instructions: Show your work. You may use a calculator.
minutes: 20
sections:
  - {from: problems/odds-and-back.yaml, points: 4}
  - {from: problems/sample-mean.yaml}
  - {from: problems/standard-error.yaml, points: 2}
  - {from: problems/risk-ratio.yaml}
