given:
  x: {from: 1, to: 80}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
mistakes:
  capped: {use: {y: "min(x, 64) / 7"}}  # mistake: would be marked right
# shows: Correct
