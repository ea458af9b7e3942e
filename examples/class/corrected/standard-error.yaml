title: The standard error of a mean
given:
  s: {from: 4, to: 30}
  n: {from: 10, to: 60}
steps:
  se: s / sqrt(n)
question: A sample of {{ n }} has standard deviation {{ s }}. What is the standard error of its mean?
parts:
  se: {decimals: 2}
