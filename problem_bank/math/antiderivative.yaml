# Shows an expression that is right up to a constant.
title: Find an antiderivative
tags: [calculus]
difficulty: 2
given:
  a: {from: 2, to: 12}
  n: {from: 2, to: 5}
  b: {from: -9, to: 9, except: [0]}
  k: {from: 2, to: 6}
variables: [x]
steps:
  power:
    is: a / (n + 1) * x^(n + 1)
    tex: G(x)
    say: For the first term, raise the power by one and divide by the new power.
    work: false
  wave:
    is: b / k * sin(k * x)
    tex: H(x)
    say: For the second, a cosine comes from a sine. Divide by {{ k }} to undo the chain rule.
    work: false
  antiderivative:
    is: power + wave
    tex: F(x)
    say: Add the two. Any constant may be added as well.
question: |
  Let $f(x) = {{ tex("a * x^n + b * cos(k*x)") }}$.
parts:
  antiderivative:
    ask: Find $\int f(x) \, dx$, with exact coefficients.
    type: expression
    up_to: constant
hints:
  - Integrate each term separately, and check by differentiating.
meaning: Differentiating the result gives $f$ again, whatever constant is added.
mistakes:
  power-not-divided:
    use:
      power: a * x^(n + 1)
    say: Divide by the new power.
  chain-rule-missed:
    use:
      wave: b * sin(k * x)
    say: Differentiating your sine brings out a factor of {{ k }}. Divide by it.
  sine-sign:
    use:
      wave: -wave
    say: The integral of a cosine is a sine, with no change of sign.
examples:
  # By hand: 2x^3 + 2 sin(2x) has derivative 6x^2 + 4 cos(2x).
  - given: {a: 6, n: 2, b: 4, k: 2}
    responses:
      antiderivative:
        2x^3 + 2sin(2x) + C: correct
        2x^3 + 4sin(x)cos(x) + 7: correct
        2x^3 + 4sin(2x): mistake:chain-rule-missed
