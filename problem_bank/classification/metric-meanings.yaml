title: Metrics, their formulas and their questions
tags: [confusion-matrix, concept, exam-pa, biostatistics]
difficulty: 1
given:
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
question: |
  A model flags {{ setting.cases }} for {{ setting.event }}. TP, FP, TN and FN are its counts of true positives, false
  positives, true negatives and false negatives.
parts:
  formulas:
    ask: Match each metric to its formula.
    type: match
    show: 4
    pairs:
      - [Sensitivity, TP / (TP + FN)]
      - [Specificity, TN / (TN + FP)]
      - [Precision, TP / (TP + FP)]
      - [Accuracy, (TP + TN) / (TP + FP + TN + FN)]
      - [False positive rate, FP / (FP + TN)]
      - [False negative rate, FN / (FN + TP)]
      - [Negative predictive value, TN / (TN + FN)]
  questions:
    ask: Match each question to the metric that answers it.
    type: match
    show: 4
    pairs:
      - ["What share of the actual positives are found?", Sensitivity]
      - ["What share of the actual negatives are left alone?", Specificity]
      - ["What share of the flags are right?", Precision]
      - ["What share of all predictions are right?", Accuracy]
      - ["What share of the actual negatives are flagged?", False positive rate]
      - ["What share of the actual positives are missed?", False negative rate]
      - ["What share of the unflagged cases are really negative?", Negative predictive value]
hints:
  - Start from the denominator. Is it an actual class, a predicted class, or all cases?
meaning: |
  Sensitivity, specificity and the two error rates each look within an actual class. Precision and the negative
  predictive value look within a predicted class, so they depend on how common the event is.
