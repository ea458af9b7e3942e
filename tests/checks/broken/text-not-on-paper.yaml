given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value 􏿽 is {{ x }}.  # text: No font
parts:
  y: {decimals: 2}
