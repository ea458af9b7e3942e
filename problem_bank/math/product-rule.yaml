# Shows an expression that is worked out by `diff`.
title: Differentiate a product
tags: [calculus]
difficulty: 2
given:
  a: {from: 2, to: 9}
  n: {from: 2, to: 5}
  k: {from: -5, to: 5, except: [-1, 0, 1]}
variables: [x]
steps:
  u:
    is: a * x^n
    say: Split the function into two factors.
    work: false
  v:
    is: exp(k * x)
    work: false
  du:
    is: diff(u, x)
    tex: u'
    say: Differentiate the first by the power rule.
    work: false
  dv:
    is: diff(v, x)
    tex: v'
    say: Differentiate the second by the chain rule.
    work: false
  derivative:
    is: factor(du * v + u * dv)
    tex: f'(x)
    say: By the product rule, the derivative is $u'v + uv'$. Take out the common factors.
question: |
  Let $f(x) = {{ tex("a * x^n * e^(k*x)") }}$.
parts:
  derivative:
    ask: Find $f'(x)$.
    type: expression
hints:
  - The derivative of $uv$ is $u'v + uv'$.
meaning: Each term is the change that comes from one factor while the other is held fixed.
mistakes:
  derivatives-multiplied:
    use:
      derivative: du * dv
    say: The derivative of a product is not the product of the derivatives.
  chain-rule-missed:
    use:
      dv: v
    say: Multiply by the derivative of the exponent.
examples:
  # By hand: the derivative of 3x^2 e^(4x) is (6x + 12x^2) e^(4x).
  - given: {a: 3, n: 2, k: 4}
    responses:
      derivative: {6x(1 + 2x)e^(4x): correct, 24x e^(4x): "mistake:derivatives-multiplied"}
