given:
  x: [one, two]
steps:
  y: x / 7  # undefined: cannot be worked out
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
# shows: cannot be worked out
