title: One number, with a table's value as an alternative
given:
  s: {from: 20, to: 90}
  n: {from: 5, to: 40}
steps:
  z: 1.959964
  se: s / sqrt(n)
  margin: z * se
question: A sample of {{ n }} has standard deviation {{ s }}. Find the margin.
parts:
  margin: {decimals: 2, unit: days}
alternatives:
  two: {use: {z: 2}}
mistakes:
  no-root: {use: {se: s / n}, say: Take the root of $n$., credit: 0.25}
  one-sided: {use: {z: 1.645}, say: There are two tails.}
