given:
  x: {from: 1, to: 40}
steps:
  y: x / 8
  pair: [x, -y]
  side: where(x > 5, "high", "low")
  large: x > 5
question: The value is {{ x }}.
parts:
  y: {decimals: 2, as: choice}
  word: {type: text, answer: eighth}
examples:
  - given: {x: 1}
    expect: {y: 0.13, pair: [1, -1/8], side: low, large: false, word: Eighth}
