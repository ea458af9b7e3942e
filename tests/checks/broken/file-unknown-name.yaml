given:
  x: {from: 1, to: 40}
steps:
  y: z / 7  # file: uses "z"
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
