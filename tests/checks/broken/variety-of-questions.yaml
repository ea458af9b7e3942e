given:
  kind: [spread, variability]  # variety: different questions: 2
question: Which is a measure of {{ kind }}?
parts:
  pick: {type: choice, options: [Mode, {text: Range, right: true}, Mean]}
# shows: Key:
