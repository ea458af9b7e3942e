title: Two-arm trials quiz
minutes: 40
instructions: Use a calculator and a normal table. Show your work, and keep extra digits until the last step.
sections:
  - title: Effect measures
    from: trials/risk-measures
    points: 3
  - title: Tests
    from: [trials/chi-squared, trials/fisher-exact]
    pick: 1
    points: 4
  - title: Regression output
    from: [trials/read-logistic-output, trials/read-log-binomial-output, trials/exponentiate-ci, trials/wald-test]
    pick: 2
    points: 3
  - title: Wording
    from: trials/word-a-result
    points: 3
  - title: Concepts
    from:
      - trials/effect-measure-statements
      - trials/test-statements
      - trials/adjustment-statements
      - trials/wald-test-meaning
      - trials/model-assumptions
    pick: 2
    points: 2
