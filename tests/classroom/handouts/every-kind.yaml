title: Secret title
given: {k: [7], big: [4321]}
variables: [x]
question: |
  With $k = {{ k }}$, **{{ big }}**, *slanted* and `code`:

  $$k^2 = k \cdot k$$

  - One item
  - Another

  ```
  Estimate  Std. Error
  ```

  {{ table({"A": [1, 2], "B": [3, 4]}, rows=["Up", "Down"]) }}

  {{ plot("line", [0, 1], [0, k], alt="A line", x_label="Time", y_label="Height", y_range=[0, 10]) }}

  {{ plot("bar", ["Left", "Right"], [2, k], alt="Two bars") }}
parts:
  a: {answer: -big/7, unit: kg, decimals: 3}
  b: {type: integer, answer: big * 13}
  c: {type: expression, answer: -k*x + x^2}
  d: {type: equation, answer: x = k}
  f: {type: list, answer: [-k, big/1000]}
  g: {type: interval, answer: "(-inf, k]"}
  h: {type: matrix, answer: [[k, 2], [3, big]]}
  i: {type: choice, options: [{text: Red, right: true}, {text: Green}, {text: Blue}]}
  j: {type: select, options: [{text: Red, right: true}, {text: Green, right: true}, {text: Blue}]}
  l: {type: statements, options: [{text: Up., right: true}, {text: Down.}, {text: Left.}]}
  m: {type: order, items: [First, Second, Third]}
  n: {type: match, pairs: {One: Uno, Two: Dos, Three: Tres}}
  o: {type: text, answer: hidden}
  p: {answer: big/3, as: choice}
  q: {type: manual, rubric: Secret rubric, points: 2}
