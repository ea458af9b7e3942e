# Shows a list whose order matters. The solution is drawn first, so that it is always whole.
title: Solve two linear equations
tags: [linear-algebra]
difficulty: 1
given:
  a: {from: 1, to: 6}
  b: {from: -5, to: 5, except: [0]}
  c: {from: 1, to: 6}
  d: {from: -5, to: 5, except: [0]}
  point: sample(range(-6, 8), 2)
steps:
  p:
    is: a * point[1] + b * point[2]
    shown: 0
  q:
    is: c * point[1] + d * point[2]
    shown: 0
  x_value:
    is: (p * d - b * q) / (a * d - b * c)
    tex: x
    say: Write the equations as $ax + by = p$ and $cx + dy = q$. To remove $y$, take $d$ times the first minus $b$ times the second.
  y_value:
    is: (p - a * x_value) / b
    tex: y
    say: Put this into the first equation.
  pair:
    is: '[x_value, y_value]'
    hide: true
question: |
  Two numbers $x$ and $y$ satisfy ${{ tex("a*x + b*y = p") }}$ and ${{ tex("c*x + d*y = q") }}$.
parts:
  pair:
    ask: What are $x$ and $y$, in that order?
    type: list
    exact: true
hints:
  - Scale the equations so that one unknown cancels when you subtract them.
meaning: Each equation is a line, and the solution is the one point where the two lines cross.
mistakes:
  order-swapped:
    use:
      pair: reverse(pair)
    say: Give $x$ first, and then $y$.
examples:
  # By hand: 2x + 3y = 5 and x - 2y = 6 hold at (4, -1).
  - given: {a: 2, b: 3, c: 1, d: -2, point: [4, -1]}
    expect: {p: 5, q: 6, pair: [4, -1]}
    responses:
      pair: {"(4, -1)": correct, "-1, 4": "mistake:order-swapped"}
