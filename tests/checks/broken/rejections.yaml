given:
  x: {from: 1, to: 1000}
require:
  - x > 970  # rejections: the condition "x > 970" failed
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: "given"
