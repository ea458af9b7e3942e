given:
  x: {from: 1, to: 40}
steps:
  y: x * [1, 2]
question: The value is {{ x }}.
parts:
  y: {type: list}
examples:
  - {given: {x: 2}, expect: {y: [2, 5]}}  # example: but it is [2, 4]
# shows: 2, 4
