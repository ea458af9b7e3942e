given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  pick:  # guessable: plainly longer
    type: choice
    options:
      - {text: "The mean, as it uses every one of the values", right: true}
      - The mode
      - The range
# shows: Key:
