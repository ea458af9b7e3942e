title: Classification quiz
minutes: 35
instructions: Use a calculator. Show your work, and keep extra digits until the last step.
sections:
  - title: Confusion matrices
    from: [classification/confusion-metrics, classification/threshold-metrics, classification/rare-class-accuracy]
    pick: 1
    points: 4
  - title: ROC curves
    from: [classification/auc, classification/read-roc-curve, classification/auc-by-trapezoids]
    pick: 1
    points: 4
  - title: Cutoffs
    from: [classification/cheapest-threshold, classification/derive-cost-threshold, classification/score-and-classify]
    pick: 1
    points: 4
  - title: Fairness
    from: [classification/fairness-table, classification/worse-served-group, classification/fpr-disparity]
    pick: 1
    points: 4
  - title: Concepts
    from:
      - classification/cutoff-statements
      - classification/auc-statements
      - classification/fairness-statements
      - classification/common-pitfalls
      - classification/choose-a-metric
    pick: 2
    points: 2
