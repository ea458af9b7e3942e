given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: A seventh is {{ y }}.  # text: "question"
parts:
  y: {decimals: 2}
# shows: "question"
