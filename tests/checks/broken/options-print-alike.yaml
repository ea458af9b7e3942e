given:
  x: {from: 1, to: 40}
question: The value is {{ x }}.
parts:
  pick:  # options: two options print alike
    type: choice
    options:
      - {text: "{{ x }}", right: true}
      - "{{ min(x, 30) }}"
      - None
# shows: print alike
