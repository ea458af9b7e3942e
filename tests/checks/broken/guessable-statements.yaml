given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  pick:  # guessable: the key is "I, II and III"
    type: statements
    options:
      - {text: One is odd., right: true}
      - {text: Two is even., right: true}
      - {text: Six is even., right: true}
      - {text: Ten is even., right: true}
# shows: Key:
