title: Which baseline moves most?
tags: [logistic-regression, exam-srm]
difficulty: 3
given:
  odds_ratio: {choose: [0.1, 0.2, 0.25, 0.4, 0.5, 2, 2.5, 3, 4, 5, 6, 9], tex: '\mathrm{OR}'}
  baselines: {is: "[integers(1, 3), integers(4, 7), integers(8, 11), integers(12, 15), integers(16, 19)] / 20", tex: p_0}
  event: [renewal, remission, early repayment]
require:
  - sort(abs(changes))[5] - sort(abs(changes))[4] > 0.002
steps:
  updated:
    is: odds_ratio * baselines / (1 - baselines + odds_ratio * baselines)
    tex: p_1
    say: Apply the odds ratio to each baseline.
  changes:
    is: updated - baselines
    tex: \Delta
    say: Subtract each baseline, and look for the change of the largest size.
  most:
    is: argmax(abs(changes))
    hide: true
question: |
  A factor multiplies the odds of {{ event }} by {{ odds_ratio }} for everyone.
parts:
  which:
    ask: From which of these baseline probabilities does the probability move most, in percentage points?
    type: choice
    shuffle: false
    options:
      - text: '{{ baselines[1] }}'
        right: most == 1
        say: From here the probability moves by {{ (100 * abs(changes[1])) | round(1) }} points.
      - text: '{{ baselines[2] }}'
        right: most == 2
        say: From here the probability moves by {{ (100 * abs(changes[2])) | round(1) }} points.
      - text: '{{ baselines[3] }}'
        right: most == 3
        say: From here the probability moves by {{ (100 * abs(changes[3])) | round(1) }} points.
      - text: '{{ baselines[4] }}'
        right: most == 4
        say: From here the probability moves by {{ (100 * abs(changes[4])) | round(1) }} points.
      - text: '{{ baselines[5] }}'
        right: most == 5
        say: From here the probability moves by {{ (100 * abs(changes[5])) | round(1) }} points.
hints:
  - The change is small near 0 and near 1, but its peak is not at 0.5.
  - Convert each baseline to odds, multiply, and convert back.
meaning: |
  Over all baselines, the change peaks at $1/(1 + \sqrt{\mathrm{OR}})$, which is {{ (1 / (1 + sqrt(odds_ratio))) | round(3) }}
  here. From there the move straddles 0.5, where the logistic curve is steepest. More room to move need not mean a larger move.
examples:
  # From scipy.special.expit and logit.
  - given: {odds_ratio: 4, baselines: [0.1, 0.3, 0.5, 0.7, 0.9]}
    expect: {most: 2, changes: [0.207692, 0.331579, 0.3000, 0.203226, 0.072973]}
