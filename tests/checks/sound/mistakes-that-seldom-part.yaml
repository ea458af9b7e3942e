given:
  x: {from: 1, to: 100000}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
mistakes:
  doubled: {use: {y: 2y}}
  doubled-or-more: {use: {y: "where(mod(x, 50) == 7, 3y, 2y)"}}
