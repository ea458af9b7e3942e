title: Spot the pitfalls in a classification project
tags: [cutoffs, fairness, concept, exam-pa]
difficulty: 2
given:
  prevalence: {from: 2, to: 6}
  setting:
    - {cases: claims, event: fraud}
    - {cases: patients, event: readmission}
    - {cases: loans, event: default}
    - {cases: policies, event: lapse}
question: |
  A team builds a model to flag {{ setting.cases }} for {{ setting.event }}, which occurs in {{ prevalence }}% of them.
  A miss costs much more than a false alarm.
parts:
  pitfalls:
    ask: Which of these decisions are pitfalls?
    type: select
    show: 5
    options:
      - text: They fit a straight line to the 0/1 outcome and use all its predictions as probabilities.
        right: true
        say: A line can leave the range 0 to 1, most readily when the event is rare.
        group: model
      - text: They fit a logistic regression and treat its predictions as estimated probabilities.
        right: false
        say: That is a sound use. The logistic curve stays between 0 and 1.
        group: model
      - text: They keep the software's cutoff of 0.5.
        right: true
        say: With a rare event and costly misses, 0.5 flags too few cases.
        group: cutoff
      - text: They use a cutoff well below 0.5.
        right: false
        say: That is reasonable when a miss costs much more than a false alarm.
        group: cutoff
      - text: They rank the candidate models by accuracy alone.
        right: true
        say: Accuracy hides which kind of error a model makes.
        group: metric
      - text: They rank the candidate models by expected cost.
        right: false
        say: That is sound, as it weighs each error by what it costs.
        group: metric
      - text: They take an accuracy of {{ 100 - prevalence }}% as proof of a useful model.
        right: true
        say: Flagging nothing reaches that accuracy, so this overlooks the imbalance.
        group: imbalance
      - text: They compare the model with a rule that flags nothing at all.
        right: false
        say: That is a useful baseline when one class is rare.
        group: imbalance
      - text: They check error rates only for all cases pooled.
        right: true
        say: Pooled rates can hide large gaps between groups.
        group: groups
      - text: They check error rates separately for each age group.
        right: false
        say: That is how gaps between groups come to light.
        group: groups
      - text: They tune the cutoff to make the fewest errors in total.
        right: true
        say: That treats a miss and a false alarm as equally costly.
        group: costs
      - text: They accept more false alarms in return for fewer misses.
        right: false
        say: That trade follows from the stated costs.
        group: costs
hints:
  - Hold each decision against the two facts given, a rare event and unequal costs.
meaning: |
  Six pitfalls recur: a linear model for a binary outcome, an automatic cutoff of 0.5, accuracy alone, and overlooking
  class imbalance, gaps between groups or the costs of errors.
