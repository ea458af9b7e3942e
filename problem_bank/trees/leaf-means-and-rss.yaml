title: Leaf means and the RSS of a split
tags: [decision-trees, exam-srm, exam-pa, srm-trees]
difficulty: 1
given:
  xs: sort(sample(range(1, 15), 7))
  size_left: {from: 3, to: 4}
  ys: {is: "integers(4, 12, 7) + where(range(7) > size_left, pick([5, 7, 9]), 0)", tex: y}
  cut: (xs[size_left] + xs[size_left + 1]) / 2
  setting:
    - {x: a building's age in years, y: its repair cost in thousands of dollars}
    - {x: a patient's severity score, y: the days spent in hospital}
    - {x: a customer's years with a bank, y: the balance in thousands of dollars}
steps:
  left:
    is: ys[xs < cut]
    tex: 'y_L'
    say: List the responses in the left leaf.
    carry: false
  right:
    is: ys[xs >= cut]
    tex: 'y_R'
    say: List those in the right leaf.
    carry: false
  mean_left:
    is: mean(left)
    tex: '\bar y_L'
    say: A leaf predicts the mean of its responses.
  mean_right:
    is: mean(right)
    tex: '\bar y_R'
  rss_left:
    is: sum((left - mean_left)^2)
    tex: '\mathrm{RSS}_L'
    say: In each leaf, add the squared distances from that leaf's own mean.
  rss_right:
    is: sum((right - mean_right)^2)
    tex: '\mathrm{RSS}_R'
  rss:
    is: rss_left + rss_right
    tex: '\mathrm{RSS}'
    say: The tree's RSS is the total over its leaves.
  tss:
    is: sum((ys - mean(ys))^2)
    hide: true
question: |
  Let $x$ be {{ setting.x }} and $y$ {{ setting.y }}. A regression tree for these data has one split, into
  $x < {{ cut }}$ and $x \ge {{ cut }}$. Each leaf's prediction is fitted by least squares.

  {{ table({"$x$": xs, "$y$": ys}, across=true) }}
parts:
  mean_right:
    ask: What does the tree predict for a new case with $x \ge {{ cut }}$?
    decimals: 2
  rss:
    ask: What is the tree's residual sum of squares (RSS) on these data?
    decimals: 2
    within: [0, inf]
hints:
  - A leaf predicts one value for all its cases, the one that makes their squared errors smallest.
meaning: With no split the RSS is {{ tss | round(2) }}, so this split removes {{ (1 - rss / tss) | percent(0) }} of it on the training data.
alternatives:
  shortcut-formula:
    use:
      rss_left: sum(left^2) - len(left) * mean_left^2
      rss_right: sum(right^2) - len(right) * mean_right^2
mistakes:
  overall-mean:
    use:
      mean_left: mean(ys)
      mean_right: mean(ys)
    say: That uses the mean of all the responses. Each leaf has its own mean.
  mean-squared-error:
    use:
      rss: rss / len(ys)
    say: That is the mean squared error. The RSS is a sum.
  variances-added:
    use:
      rss: var(left) + var(right)
    say: That adds the leaves' variances. Add their sums of squares, with no divisor.
  absolute-errors:
    use:
      rss: sum(abs(left - mean_left)) + sum(abs(right - mean_right))
    say: That adds absolute errors. Square each one.
  reduction:
    use:
      rss: tss - rss
    say: That is the fall in RSS that the split brings, not the RSS that remains.
examples:
  # sklearn.tree.DecisionTreeRegressor
  - given: {xs: [1, 3, 4, 7, 9, 12, 14], ys: [5, 9, 6, 14, 19, 13, 17], cut: 5.5}
    expect: {mean_left: 6.666667, mean_right: 15.750000, rss: 31.416667}
