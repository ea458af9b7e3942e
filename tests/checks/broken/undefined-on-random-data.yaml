given:
  x: round(normal(0, 10), 1)
steps:
  y: sqrt(x)  # undefined: of draws, step "y" is undefined
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: "y" is undefined
