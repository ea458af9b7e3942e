title: The steps in choosing a cutoff
tags: [cutoffs, fairness, concept, exam-pa]
difficulty: 1
given:
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
question: A team has a model that scores {{ setting.cases }} for {{ setting.event }}, and must choose a cutoff.
parts:
  plan:
    ask: Put these steps in order, so that each builds on what comes before it.
    type: order
    show: 4
    items:
      - List the consequences of a false positive and of a false negative.
      - Work out who bears each of the listed consequences.
      - From the consequences and who bears them, decide which metric leads.
      - Compute the leading metric at several cutoffs, overall and by group.
      - Adopt the cutoff whose results are best, and record the reasons.
hints:
  - You cannot say which cutoff is best until you know what you are trying to achieve.
meaning: The choice starts from what the errors do to people. The numbers come in once the aim is clear.
