title: The reliability of a system in a diagram
tags: [conditional-probability]
difficulty: 2
given:
  layout:
    - picture: in-line
      words: The path goes through A, and then forks into one branch with B and one with C.
    - picture: bypass
      words: The path forks into one branch with A, and one that goes through B and then C.
  a: {from: 0.60, to: 0.95, step: 0.05, tex: p_A}
  b: {from: 0.60, to: 0.95, step: 0.05, tex: p_B}
  c: {from: 0.60, to: 0.95, step: 0.05, tex: p_C}
steps:
  in_line: {is: 'layout.picture == "in-line"', hide: true}
  pair:
    is: where(in_line, 1 - (1 - b) * (1 - c), b * c)
    tex: p_{BC}
    say: >-
      Treat B and C as one block.
      {{ "They are side by side, so it fails only if both fail." if in_line
         else "One follows the other, so it works only if both work." }}
  system:
    is: where(in_line, a * pair, 1 - (1 - a) * (1 - pair))
    tex: P(\text{works})
    say: >-
      {{ "The block follows A, so the system works only if both work." if in_line
         else "The block is beside A, so the system fails only if both fail." }}
  despite:
    is: where(in_line, a * c, a)
    tex: P(\text{works} \mid B \text{ fails})
    say: Strike B from the diagram, and see which path is left.
question: |
  The system below works if there is a path from "in" to "out" on which every component works.

  ![{{ layout.words }}](pictures/{{ layout.picture }}.svg){width=8cm}

  The components work independently: A with probability {{ a }}, B with {{ b }} and C with {{ c }}.
parts:
  system:
    ask: What is the probability that the system works?
    decimals: 4
    within: [0, 1]
  despite:
    ask: Given that B has failed, what is the probability that the system works?
    decimals: 4
    within: [0, 1]
meaning: A component in line with others makes a system less reliable, and one beside them makes it more reliable.
mistakes:
  all-needed:
    use:
      system: a * b * c
    say: This is the probability that all three components work. The system needs only one whole path.
  any-will-do:
    use:
      system: 1 - (1 - a) * (1 - b) * (1 - c)
    say: This is the probability that at least one component works. That does not always make a whole path.
  joint:
    use:
      despite: despite * (1 - b)
    say: This is the probability that B fails and the system works. B's failure is given, so leave out its probability.
examples:
  # R 4.2, by plain arithmetic
  - given: {layout: {picture: in-line, words: A comes first.}, a: 0.9, b: 0.8, c: 0.7}
    expect: {system: 0.846, despite: 0.63}
  - given: {layout: {picture: bypass, words: A has its own branch.}, a: 0.9, b: 0.8, c: 0.7}
    expect: {system: 0.956, despite: 0.9}
    responses:
      system: {"0.504": "mistake:all-needed"}
