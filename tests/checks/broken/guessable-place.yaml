given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  pick:  # guessable: the key is B in 100%
    type: choice
    shuffle: false
    options: [Mode, {text: Mean, right: true}, Range]
# shows: Key: B
