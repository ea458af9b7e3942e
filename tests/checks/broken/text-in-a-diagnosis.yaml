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
    say: You took {{ x.half }}.  # text: cannot be filled in
# shows: cannot be filled in
