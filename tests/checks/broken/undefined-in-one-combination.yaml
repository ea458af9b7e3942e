given:
  x: {from: 1, to: 400}
steps:
  y: 1000 / (x - 317)  # undefined: step "y" is undefined
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: "y" is undefined
