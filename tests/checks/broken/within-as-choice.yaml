given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2, within: [0, 5.7], as: choice}  # within: is 5.71, which
# shows: Key:
