given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
  z: y + x
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
  z: {decimals: 2}
mistakes:
  doubled: {use: {y: 2y}}
  doubled-early: {use: {x: 2x}}
