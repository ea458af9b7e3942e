title: False positive rate from specificity
tags: [confusion-matrix, roc, exam-pa, biostatistics]
difficulty: 1
given:
  specificity: {from: 0.55, to: 0.98, step: 0.01}
  sensitivity: {from: 0.60, to: 0.95, step: 0.01}
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
steps:
  fpr:
    is: 1 - specificity
    tex: '\mathrm{FPR}'
    say: Each actual negative is either cleared or flagged, so the two shares add up to 1.
question: |
  A model that flags {{ setting.cases }} for {{ setting.event }} has sensitivity {{ sensitivity }} and specificity
  {{ specificity }}.
parts:
  fpr:
    ask: What is its false positive rate?
    decimals: 2
    within: [0, 1]
hints:
  - A false positive is an actual negative that gets flagged. Which of the two figures describes the actual negatives?
meaning: |
  The model wrongly flags {{ fpr | percent(0) }} of the {{ setting.cases }} that are really negative. A lower
  specificity and a higher false positive rate are one fact said in two ways.
mistakes:
  one-minus-sensitivity:
    use:
      fpr: 1 - sensitivity
    say: That is the false negative rate, the share of actual positives that are missed.
  specificity-itself:
    use:
      fpr: specificity
    say: That is the share of actual negatives that are rightly cleared, not the share that are flagged.
# Figures of a course text.
examples:
  - given: {specificity: 0.68}
    expect: {fpr: 0.32}
  - given: {specificity: 0.74}
    expect: {fpr: 0.26}
  - given: {specificity: 0.58}
    expect: {fpr: 0.42}
