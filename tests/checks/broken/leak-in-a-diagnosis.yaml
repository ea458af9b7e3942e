given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
mistakes:
  doubled:
    use: {y: 2y}
    say: It should be {{ y }}.  # leak: states the key of part "y"
# shows: It should be
