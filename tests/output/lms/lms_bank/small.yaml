title: A number that may be too small for a box
given:
  k: {from: 1, to: 7}
steps:
  p: 3 / 7^k
question: Find the chance after {{ k }} rounds.
parts:
  p: {sigfigs: 2}
