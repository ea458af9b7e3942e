title: Report and rank a screen
tags: [variable-screening, communication, concept, exam-pa]
difficulty: 1
given:
  setting:
    - {event: lapses, reader: a pricing team}
    - {event: readmissions, reader: a hospital board}
    - {event: defaults, reader: a credit committee}
question: |
  You have screened candidate predictors of {{ setting.event }} one at a time, and are writing up the results for
  {{ setting.reader }}. The predictors are measured in different units.
parts:
  practice:
    ask: Which of these are sound practice?
    type: select
    show: 6
    options:
      - text: Say which of the two outcomes is coded as the event.
        right: true
        say: Every sign and every odds ratio depends on it.
      - text: Say which group's mean is subtracted from the other's.
        right: true
        say: Without the order, a sign cannot be read.
        group: order
      - text: Give the unit of the predictor to which each odds ratio refers.
        right: true
        say: An odds ratio per month and one per year differ greatly.
        group: units
      - text: Say in words what each figure means.
        right: true
        say: A number without its meaning invites a wrong reading.
      - text: Look at each predictor's distribution before ranking it.
        right: true
        say: Skew and outliers can drive a mean difference.
        group: distribution
      - text: Weigh missing values and measurement quality in the ranking.
        right: true
        say: A strong predictor is of little use if it is recorded badly.
        group: quality
      - text: Ask whether each predictor will be known in time to be used.
        right: true
        say: A ranking should serve the purpose of the model.
      - text: Rank by the raw mean differences.
        right: false
        say: Raw differences depend on the units, so standardize them first.
      - text: Drop the signs, so that the order of subtraction need not be stated.
        right: false
        say: The direction of an association is part of the finding.
        group: order
      - text: Rank the predictors by their odds ratios per unit.
        right: false
        say: A change of unit would change that ranking.
        group: units
      - text: Call the leading predictors the main causes.
        right: false
        say: A screen shows association, not cause.
      - text: Present an odds ratio of 1.5 as a rise of 50 points in probability.
        right: false
        say: It is a rise of 50% in the odds. The change in probability depends on the baseline.
      - text: Skip the plots, as standardizing removes skew and outliers.
        right: false
        say: Standardizing changes the scale and leaves the shape.
        group: distribution
      - text: Treat the ranking as the final list of terms for the model.
        right: false
        say: Predictors can gain or lose value beside one another.
        group: quality
hints:
  - Could a reader rebuild each figure's sign, size and meaning from the report alone?
meaning: |
  A report names the event coding, the order of subtraction, the units and the meaning. A ranking also weighs scale,
  distribution, data quality and purpose.
