title: Every type with options
given:
  a: {from: 1, to: 4}
question: Take {{ a }}.
parts:
  sign:
    type: choice
    options:
      - {text: '$a \le 2$', right: a <= 2, say: 'Look at $\{a\}$ again.'}
      - {text: $a > 2$, right: a > 2}
  above:
    type: select
    ask: Which is it above?
    options:
      - {text: one, right: a > 1}
      - {text: two, right: a > 2}
      - {text: three, right: a > 3}
  truths:
    type: statements
    options:
      - {text: It is even., right: "a in [2, 4]"}
      - {text: It is positive., right: true}
      - {text: It is negative.}
  sizes: {type: order, items: [small, middling, large]}
  links: {type: match, pairs: [[count, Poisson], [size, gamma], [rate, Poisson]]}
  word: {type: text, answer: [cross-validation, "Cramér's V", 2*x]}
