given:
  x: {from: 1, to: 40}
require: [gap != 0]
steps:
  gap: x - 20
  y: 100 / gap
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
