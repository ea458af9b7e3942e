title: Landmarks of an ROC plot
tags: [roc, concept, exam-pa, biostatistics]
difficulty: 1
given:
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
question: A model for {{ setting.event }} is assessed on a test set of {{ setting.cases }} by an ROC plot, drawn in the usual way.
parts:
  landmarks:
    ask: Match each feature of the plot to its meaning.
    type: match
    show: 5
    pairs:
      - [The horizontal axis, The false positive rate]
      - [The vertical axis, The sensitivity]
      - ["The diagonal from $(0, 0)$ to $(1, 1)$", Scores that do no better than chance]
      - ["The point $(0, 1)$", A classifier with no errors]
      - ["The point $(0, 0)$", A cutoff that flags no case]
      - ["The point $(1, 1)$", A cutoff that flags every case]
      - ["The point $(1, 0)$", A classifier that gets every case wrong]
      - [The area under the curve, The chance that a positive outscores a negative]
hints:
  - Each point pairs the share of negatives that are flagged with the share of positives that are flagged.
meaning: |
  As the cutoff falls, the curve runs from the lower left to the upper right. The nearer it passes to the upper left
  corner, the better the scores separate the classes.
