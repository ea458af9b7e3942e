given:
  x: [1, 2, 3]  # variety: different keys: 3
  who: [a, b, c, d, f, g]
steps:
  y: x / 7
question: For {{ who }}, the value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: Key:
