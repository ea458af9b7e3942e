given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  pick:  # guessable: option 1 (line 8) is the right one
    type: choice
    options:
      - {text: "Yes", right: x > 1}
      - {text: "No", right: x <= 1}
# shows: Key:
