title: Lists, a matrix and an interval
given:
  a: {from: -9, to: 9, except: [0]}
  b: {from: 2, to: 9}
steps:
  third: a / 3
  ordered: "[third * b, b / 7]"
  roots: "[b / 7, third, 0]"
  loadings: "[0, a, b] / sqrt(a^2 + b^2)"
  grid: "[[a, b], [third, 1]]"
question: Take {{ a }} and {{ b }}.
parts:
  ordered: {type: list, decimals: 2}
  roots: {type: list, ordered: false, decimals: 3}
  loadings: {type: list, up_to: sign, decimals: 3}
  grid: {type: matrix, decimals: 1, points: 2}
  domain: {type: interval, answer: "(-inf, third] U (20, 20 + b)", decimals: 2, ask: Where is it defined?}
mistakes:
  half: {use: {third: a / 2}, say: Divide by three.}
