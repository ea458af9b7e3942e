question: Which is a measure of spread?  # variety: different questions: 1
parts:
  pick: {type: choice, options: [Mode, {text: Range, right: true}, Mean]}
# shows: Key:
