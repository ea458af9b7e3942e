given:
  x: {from: 1, to: 40}
steps:
  y: range(1, 400) * x
question: The value is {{ x }}.
parts:
  y: {type: list}  # key: marks its own key
