given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
examples:
  - {given: {x: 10}, expect: {y: 1.40}}  # example: expects 1.40 for "y", but it is 1.428571429
# shows: Key: 1.43
