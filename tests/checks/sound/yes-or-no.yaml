given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  large:
    type: choice
    shuffle: false
    options: [{text: "Yes", right: x > 15}, {text: "No", right: x <= 15}]
