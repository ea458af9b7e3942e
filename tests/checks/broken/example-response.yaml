given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
examples:
  - {given: {x: 14}, responses: {y: {"2": wrong}}}  # example: to be wrong, but it is correct
# shows: Correct
