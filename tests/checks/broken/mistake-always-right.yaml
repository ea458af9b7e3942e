given:
  x: {from: 1, to: 40}
steps:
  y: 2x
question: The value is {{ x }}.
parts:
  y: {type: integer}
mistakes:
  added: {use: {y: x + x}}  # mistake: is always marked right
# shows: Correct
