title: What a report on a classifier should hold
tags: [fairness, concept, exam-pa]
difficulty: 1
given:
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
question: You are writing a report on a model that flags {{ setting.cases }} for {{ setting.event }}.
parts:
  practices:
    ask: Which of these are sound practice?
    type: select
    show: 5
    options:
      - text: Give sensitivity, specificity and precision beside the accuracy.
        right: true
        say: Each metric answers its own question, and one alone can mislead.
        group: metrics
      - text: Give the accuracy alone, since it uses all four cells.
        right: false
        say: One figure hides which errors are made, above all when a class is rare.
        group: metrics
      - text: Show the ROC curve as well as the area under it.
        right: true
        say: The curve shows the trade-off in the range of cutoffs that matters.
      - text: Show how the results change over several plausible cutoffs.
        right: true
        say: Readers can then see the trade-off and weigh it by their own costs.
        group: cutoffs
      - text: Show results at 0.5 only, as the neutral cutoff.
        right: false
        say: A cutoff of 0.5 assumes that both errors cost the same.
        group: cutoffs
      - text: Break the error rates down by subgroup.
        right: true
        say: Pooled figures can hide unequal errors.
        group: groups
      - text: Skip the subgroups if the overall AUC is high.
        right: false
        say: A high overall AUC says nothing certain about any subgroup.
        group: groups
      - text: State the assumptions and known limits of the model.
        right: true
        say: Readers need them to judge where the results apply.
        group: limits
      - text: Leave out the limits, so that readers trust the model.
        right: false
        say: Without them the model may be used where it fails.
        group: limits
      - text: Say how common the event is and what a flag leads to.
        right: true
        say: Precision and the cost of errors make sense only in this context.
      - text: Quote results on the training data as the expected performance.
        right: false
        say: A model tends to look better on the data that it was fitted to.
      - text: Pick the metric to report after seeing which looks best.
        right: false
        say: The purpose should decide the leading metric, before the results are in.
hints:
  - Ask what a reader would need in order to decide whether to use the model.
meaning: A sound report gives several metrics, the ROC curve, several cutoffs, subgroups, assumptions, context and limits.
