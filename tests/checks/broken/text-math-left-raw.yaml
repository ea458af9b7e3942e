given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The slope $ \beta $ is {{ x }}.  # text: markup is printed as it stands
parts:
  y: {decimals: 2}
# shows: \beta
