title: The four cells of a confusion matrix
tags: [confusion-matrix, concept, exam-pa, biostatistics]
difficulty: 1
given:
  setting:
    - {event: fraud, positive: A fraudulent claim, negative: An honest claim}
    - {event: default, positive: A loan that defaults, negative: A loan that is repaid}
    - {event: an infection, positive: An infected patient, negative: An uninfected patient}
    - {event: lapse, positive: A policy that lapses, negative: A policy that is renewed}
question: |
  A model flags cases for {{ setting.event }}, the positive class. Read as a test, its null hypothesis is that a case
  is negative.
parts:
  cells:
    ask: Match each description to its cell of the confusion matrix.
    type: match
    show: 5
    pairs:
      - ["{{ setting.positive }} is flagged", True positive]
      - ["{{ setting.negative }} is flagged", False positive]
      - ["{{ setting.negative }} is not flagged", True negative]
      - ["{{ setting.positive }} is not flagged", False negative]
      - [A Type I error, False positive]
      - [A Type II error, False negative]
      - [The numerator of the sensitivity, True positive]
      - [The numerator of the specificity, True negative]
hints:
  - The second word of a cell's name is the prediction. The first says whether it was right.
meaning: |
  A false positive is a false alarm: it rejects a true null hypothesis, which is a Type I error. A false negative is a
  miss, a Type II error. Sensitivity counts the right predictions among positives, and specificity among negatives.
