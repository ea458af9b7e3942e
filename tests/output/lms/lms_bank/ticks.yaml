title: Ticks alone
given:
  a: {from: 1, to: 5}
question: Which is {{ a }} above?
parts:
  above:
    type: select
    options:
      - {text: one, right: a > 1}
      - {text: two, right: a > 2}
      - {text: three, right: a > 3}
      - {text: four, right: a > 4}
