title: Every kind of answer
variables: [x]
question: |
  Claims are counted by year.

  | Year | 1 | 2 | 3 |
  |---|---|---|---|
  | Claims | 12 | 15 | 11 |
parts:
  choice:
    type: choice
    ask: Which distribution suits a count?
    shuffle: false
    options: [Normal, {text: Poisson, right: true}, 'Gamma with $\alpha = 2$']
  select:
    ask: Which can be negative?
    type: select
    shuffle: false
    options: [{text: A residual, right: true}, A variance, {text: A slope, right: true}]
  order:
    ask: Put these in the order in which they happen.
    type: order
    shuffle: false
    items: [Loss, Claim, Payment]
  match:
    ask: Match each response to its link.
    type: match
    shuffle: false
    pairs: [[count, log], [proportion, logit]]
  matrix: {ask: Give the identity matrix of size 2., type: matrix, answer: "[[1, 0], [0, 1]]"}
  slope: {ask: Differentiate $x^3$., type: expression, answer: 3*x^2}
  why:
    ask: Say why a count is not normal.
    type: manual
    rubric: [Mentions that it is discrete]
