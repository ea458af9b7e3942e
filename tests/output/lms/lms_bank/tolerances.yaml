title: Tolerances, signs and sizes
given:
  a: {from: -50, to: 50, except: [0]}
steps:
  relative: 1000 * a / 7
  absolute: a / 13
  tiny: a / 7e9
  whole: 100000 * a
  decade: 1 + a / 100000
question: Take {{ a }}.
parts:
  relative: {rel: 1%}
  absolute: {abs: 0.005}
  tiny: {}
  whole: {type: integer}
  decade: {}
