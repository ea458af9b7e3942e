question: Which is even?
parts:
  pick:
    type: choice
    show: 3
    options: [{text: two, right: true}, {text: four, right: true}, one, three, five]
