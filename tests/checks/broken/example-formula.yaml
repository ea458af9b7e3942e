given:
  x: {from: 1, to: 40}
variables: [t]
steps:
  f: x * t^2
  y: diff(f, t)
question: The value is {{ x }}.
parts:
  y: {type: expression}
examples:
  - {given: {x: 3}, expect: {f: 3t^3, y: 6t}}  # example: expects 3t^3 for "f"
# shows: Key: 6
