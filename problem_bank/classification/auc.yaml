title: AUC from ranked pairs
tags: [roc, exam-pa, biostatistics]
difficulty: 2
given:
  labels: shuffle(concat(repeat(1, integers(3, 4)), repeat(0, integers(4, 5))))
  scores: (integers(1, 6, len(labels)) + 2 * labels) / 10
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
require:
  - ties > 0
  - 0.55 < auc < 1
steps:
  positives:
    is: scores[labels == 1]
    tex: 's^{+}'
    say: List the scores of the positive cases.
    carry: false
  negatives:
    is: scores[labels == 0]
    tex: 's^{-}'
    say: List the scores of the negative cases.
    carry: false
  pairs:
    is: len(positives) * len(negatives)
    say: Pair each positive with each negative, which makes {{ len(positives) }} times {{ len(negatives) }} pairs.
    work: false
  beaten:
    is: '[sum(negatives < s) for s in positives]'
    say: For each positive in turn, count the negatives with a lower score.
    work: false
  wins:
    is: sum(beaten)
    say: Add these to get the pairs that are ranked rightly.
  ties:
    is: sum([sum(negatives == s) for s in positives])
    say: Count the pairs whose two scores are equal.
    work: false
  auc:
    is: (wins + ties / 2) / pairs
    tex: '\mathrm{AUC}'
    say: The AUC is the share of pairs ranked rightly, with each tie counting half.
question: |
  A model scores {{ scores | length }} {{ setting.cases }}, with higher scores for a higher risk of
  {{ setting.event }}. Outcome 1 means {{ setting.event }}, the positive class.

  {{ table({"Score": scores, "Outcome": labels}, across=true) }}
parts:
  auc:
    ask: What is the area under the ROC curve (AUC)? A positive and a negative with equal scores count as half a rightly ranked pair.
    decimals: 3
    within: [0, 1]
hints:
  - The AUC is the chance that a random positive case scores higher than a random negative one.
  - Take each positive in turn, and count the negatives that it beats and those that it ties.
meaning: |
  A random positive case outranks a random negative one {{ auc | percent(1) }} of the time, with ties split evenly.
  Scores unrelated to the outcome would give about 50%. No cutoff was needed, and the AUC does not choose one.
mistakes:
  ties-as-zero:
    use:
      auc: wins / pairs
    say: That gives tied pairs nothing. Each one counts half.
  ties-as-one:
    use:
      auc: (wins + ties) / pairs
    say: That counts tied pairs as rightly ranked. Each one counts half.
  reversed:
    use:
      auc: 1 - auc
    say: That counts the pairs in which the negative case scores higher. Count those in which the positive one does.
  accuracy-at-half:
    use:
      auc: mean(where(scores >= 0.5, 1, 0) == labels)
    say: That is the accuracy at a cutoff of 0.5. The AUC compares pairs and uses no cutoff.
# sklearn.metrics.roc_auc_score
examples:
  - given: {scores: [0.9, 0.7, 0.6, 0.6, 0.4, 0.2], labels: [1, 0, 1, 0, 1, 0]}
    expect: {auc: 0.611111}
  - given: {scores: [0.1, 0.4, 0.4, 0.4, 0.65, 0.8, 0.8, 0.3], labels: [0, 0, 1, 0, 1, 1, 1, 0]}
    expect: {auc: 0.937500}
