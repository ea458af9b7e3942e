given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  pick:
    type: choice
    show: 2
    options:
      - {text: Mean, right: true}
      - Mode
      - Range
      - Mode  # options: repeats the option of line 10
