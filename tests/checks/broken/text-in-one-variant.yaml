given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
meaning: It is {{ 1 / (x - 33) }} of the gap.  # text: cannot be filled in
# shows: cannot be filled in
