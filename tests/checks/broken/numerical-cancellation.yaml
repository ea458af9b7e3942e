given:
  x: {from: 1, to: 40}
steps:
  tiny: x / 10^18
  y: (exp(tiny) - 1) * 10^18
question: The value is {{ x }}.
parts:
  y: {decimals: 2}  # numerical: in floating point give 0
# shows: Key:
