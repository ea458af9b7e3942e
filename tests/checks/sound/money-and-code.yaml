given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: It costs ${{ x }} or $500, saved in `C:\data`.
parts:
  y: {decimals: 2}
