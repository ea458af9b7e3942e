given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
  unused: 2x
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
mistakes:
  doubled: {use: {unused: 4x}}  # mistake: reaches no part
# shows: Key:
