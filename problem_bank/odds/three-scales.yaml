title: Probability, odds and log odds
tags: [logistic-regression, concept, biostatistics]
difficulty: 1
given:
  k: [2, 3, 4, 5, 9]
question: |
  One chance can be written as a probability, as odds or as log odds. Here the event is neither certain nor impossible.
parts:
  scales:
    ask: Match each description with its value or range.
    type: match
    show: 5
    pairs:
      - - The possible probabilities
        - Between 0 and 1
      - - The possible odds
        - Any positive number
      - - The possible log odds
        - Any real number
      - - The odds when the probability is 0.5
        - Exactly 1
      - - The log odds when the probability is 0.5
        - Exactly 0
      - - The probability when the log odds are 0
        - Exactly 0.5
      - - The odds when the probability is {{ k }}/{{ k + 1 }}
        - Exactly {{ k }}
      - - The probability when the odds are 1/{{ k }}
        - Exactly 1/{{ k + 1 }}
      - - The log odds when the probability is 1/{{ k + 1 }}
        - Exactly $-\ln {{ k }}$
hints:
  - The odds are $p/(1 - p)$, and the log odds are their natural logarithm.
meaning: |
  A probability of 0.5, odds of 1 and log odds of 0 are the same point. Only the log odds are unbounded in both directions,
  which is why the straight line is fitted on that scale.
