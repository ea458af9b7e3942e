title: What a one-predictor screen shows
tags: [variable-screening, concept, exam-pa]
difficulty: 1
given:
  n: {from: 12, to: 40}
  setting:
    - {event: claims, x: vehicle age}
    - {event: readmissions, x: length of stay}
    - {event: defaults, x: credit use}
question: |
  An analyst screens {{ n }} candidate predictors of {{ setting.event }}, one at a time, in observational data. The standardized
  mean difference of {{ setting.x }} is the largest in size.
parts:
  conclusion:
    ask: Which conclusion about {{ setting.x }} is justified?
    type: choice
    show: 5
    options:
      - text: It is worth a closer look.
        right: true
        say: A screen ranks candidates for further work.
      - text: It is associated with the outcome in this sample.
        right: true
        say: Its mean differs between the outcome groups, and that is an association.
      - text: It separates the group means most, relative to its own spread.
        right: true
        say: That is what a standardized mean difference measures.
      - text: It would rank first in other units too.
        right: true
        say: The standardized difference has no units.
      - text: It is a cause of the outcome.
        right: false
        say: Confounding or selection could give the same difference.
      - text: It will stay important once the other predictors are included.
        right: false
        say: Other predictors may carry the same information.
      - text: It differs significantly between the groups.
        right: false
        say: A standardized difference is not a test. Significance depends on the group sizes too.
      - text: It will predict new cases well.
        right: false
        say: The best of a weak list can be weak, and the winner in one sample is often flattered by chance.
      - text: It has the largest raw difference between the group means.
        right: false
        say: Raw differences depend on the units, so they can rank in another order.
      - text: It is linearly related to the log odds.
        right: false
        say: Two means say nothing about the shape of a relation.
      - text: It makes the other candidates redundant.
        right: false
        say: A screen of one predictor at a time does not look at what they share.
hints:
  - The screen looked at one predictor at a time, in one sample.
meaning: |
  A screen helps to rank candidates. It shows neither causation nor value after adjustment.
