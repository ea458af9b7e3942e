given:
  x: {from: 1, to: 1000}
require: [x > 800]
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
