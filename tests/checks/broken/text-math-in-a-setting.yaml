given:
  x: {from: 1, to: 40}
  name: ['$\alpha$', '$\nosuch$']
steps:
  y: x / 7
question: The slope {{ name }} is {{ x }}.  # text: nosuch
parts:
  y: {decimals: 2}
