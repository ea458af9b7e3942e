# Shows interval answers, whose ends are formulas.
title: Solve inequalities with an absolute value
tags: [algebra]
difficulty: 2
given:
  a: [2, 4, 5]
  b: {from: -9, to: 9, except: [0]}
  c: {from: 1, to: 12}
steps:
  low:
    is: (-c - b) / a
    say: The absolute value of $ax + b$ equals $c$ at two points. First solve $ax + b = -c$.
  high:
    is: (c - b) / a
    say: Then solve $ax + b = c$. The absolute value is smaller between these points, and larger outside them.
question: |
  Let $g(x) = |{{ tex("a*x + b") }}|$.
parts:
  inside:
    ask: For which $x$ is $g(x) < {{ c }}$?
    type: interval
    answer: (low, high)
    exact: true
  outside:
    ask: For which $x$ is $g(x) \ge {{ c }}$?
    type: interval
    answer: (-inf, low] U [high, inf)
    exact: true
hints:
  - $|u| < c$ means that $-c < u < c$.
meaning: The two sets fill the line without overlap. The end points belong to the one whose inequality allows equality.
mistakes:
  sign-of-constant:
    use:
      low: (b - c) / a
      high: (b + c) / a
    say: The constant changes sign when it moves to the other side.
  not-divided:
    use:
      low: -c - b
      high: c - b
    say: Divide by the coefficient of $x$.
examples:
  # By hand: -7 < 2x - 3 < 7 gives -2 < x < 5.
  - given: {a: 2, b: -3, c: 7}
    expect: {low: -2, high: 5}
    responses:
      inside: {"(-2, 5)": correct, "[-2, 5]": ends}
      outside: {"(-inf, -2] U [5, inf)": correct}
