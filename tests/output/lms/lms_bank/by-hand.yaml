title: A plot to describe
given:
  a: {from: 1, to: 2}
steps:
  rise: 2 * a
question: |
  {{ plot("line", [0, 1], [0, rise], alt="A rising line") }}
parts:
  rise: {ask: How far does it rise?, unit: cm}
  why: {type: manual, ask: Why?, rubric: Mentions the slope.}
