given:
  x: {from: 0.0001, to: 1, step: 0.0001}
steps:
  y: x / (1 - x)  # undefined: step "y" is undefined
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: "y" is undefined
