given:
  x: {from: 1, to: 40}
require:
  - x > 40  # rejections: 1,500 of 1,500 draws
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: draws was usable
