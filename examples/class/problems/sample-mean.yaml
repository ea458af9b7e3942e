title: A sample mean
given:
  a: {from: 11, to: 39}
  b: {from: 41, to: 69}
  c: {from: 71, to: 99}
steps:
  average: {is: (a + b + c) / 3, tex: '\bar x'}
question: Three claims took {{ a }}, {{ b }} and {{ c }} days to settle. What is their mean?
parts:
  average: {decimals: 1}
mistakes:
  median: {use: {average: b}, say: That is the median.}
