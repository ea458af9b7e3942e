given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
hints:
  - Start from {{ x[2] }}.  # text: cannot be filled in
