given:
  x: round(normal(15, 10), 1)
steps:
  y: sqrt(x)
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
