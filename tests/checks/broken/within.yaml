given:
  x: {from: 1, to: 401}
steps:
  y: x / 400
question: The value is {{ x }}.
parts:
  y: {decimals: 4, within: [0, 1]}  # within: is 1.0025, which is not within [0, 1]
# shows: Key: 1.00
