title: Spot the false readings of an odds ratio
tags: [logistic-regression, concept, biostatistics]
difficulty: 2
given:
  setting:
    - {event: a claim, unit: level of no-claims discount, ratios: [0.4, 0.5, 0.6]}
    - {event: survival, unit: hour of delay, ratios: [0.1, 0.25, 0.5]}
    - {event: default, unit: missed payment, ratios: [2, 3, 4]}
    - {event: readmission, unit: earlier admission, ratios: [2, 2.5, 3]}
  ratio: pick(setting.ratios)
question: |
  In a logistic regression for {{ setting.event }} with no interactions, each further {{ setting.unit }} has an odds ratio of
  {{ ratio }}.
parts:
  readings:
    ask: Which readings of one such increase are correct?
    type: select
    show: 5
    options:
      - text: It multiplies the odds by {{ ratio }}, whatever the baseline.
        right: true
        say: With no interactions, the odds ratio is the same for all cases.
      - text: It {{ "raises" if ratio > 1 else "cuts" }} the odds by {{ 100 * abs(ratio - 1) }}% for every case.
        right: true
        say: The percent change is 100 times the distance of the ratio from 1.
      - text: It {{ "raises" if ratio > 1 else "lowers" }} the probability by an amount that depends on the baseline.
        right: true
        say: The same odds ratio moves a middling probability more than one near 0 or 1.
        group: amount
      - text: It changes the log odds by the same amount for every case.
        right: true
        say: It adds the coefficient, $\ln {{ ratio }}$, to the log odds.
        group: logit
      - text: Reversing it multiplies the odds by the reciprocal of {{ ratio }}.
        right: true
        say: A step back undoes a step forward, so it has the reciprocal odds ratio.
      - text: It takes a probability of 0.2 to about {{ expit(logit(0.2) + log(ratio)) | round(3) }}.
        right: true
        say: Odds of 0.25 become {{ 0.25 * ratio }}, which converts back to that probability.
        group: example
      - text: It multiplies the probability by {{ ratio }} for every case.
        right: false
        say: It is the odds that are multiplied. The probability changes by a factor nearer to 1.
      - text: It {{ "raises" if ratio > 1 else "cuts" }} the risk by {{ 100 * ratio }}% for every case.
        right: false
        say: It multiplies the odds by {{ ratio }}, which is a change of {{ 100 * (ratio - 1) }}% in the odds. The effect on risk depends on the baseline.
      - text: It {{ "adds" if ratio > 1 else "takes" }} {{ ratio / 10 if ratio > 1 else ratio }} {{ "to" if ratio > 1 else "off" }} the probability, whatever the baseline.
        right: false
        say: An odds ratio stands for no fixed amount of probability. It multiplies the odds.
        group: amount
      - text: It changes the probability by the same amount for every case.
        right: false
        say: The change in probability depends on the baseline. It is the change in log odds that is shared.
        group: amount
      - text: It changes the odds by the same amount for every case.
        right: false
        say: The odds change by the same factor, so larger odds change by more.
      - text: It changes the log odds by an amount that depends on the baseline.
        right: false
        say: It adds the same coefficient to the log odds of every case.
        group: logit
      - text: It takes a probability of 0.2 to about {{ (0.2 * ratio) | round(3) }}.
        right: false
        say: That multiplies the probability. Multiplying the odds gives {{ expit(logit(0.2) + log(ratio)) | round(3) }}.
        group: example
hints:
  - Try each reading on a baseline of 0.2 and a baseline of 0.8.
meaning: |
  One odds ratio is a fixed factor on the odds and a fixed step in the log odds. It is neither a fixed factor nor a fixed step
  in probability.
