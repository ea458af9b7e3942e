given:
  x: {from: 1, to: 40}
variables: {t: positive}
steps:
  f: x * t^2 + log(t)
  slope: simplify(diff(f, t))
  rise: integrate(f, t)
  y: integrate(f, t, 1, 2)
  root: solve(t^2 = x, t)
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
examples:
  - {given: {x: 3}, expect: {slope: 6t + 1/t, y: 7.386, root: sqrt(3)}}
