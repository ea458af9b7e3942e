given:
  x: {from: 1, to: 40}
steps:
  y: ceil(0.07 * 100x) / 3
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
