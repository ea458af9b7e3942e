title: An expression and an equation
variables: [x, y]
given:
  a: {from: 2, to: 9}
steps:
  slope: diff(a * x^2 + exp(x), x)
  line: y = a * x + 1
question: Take {{ a }}.
parts:
  slope: {type: expression}
  line: {type: equation}
mistakes:
  power-kept: {use: {slope: a * x + exp(x)}, say: Bring the power down.}
