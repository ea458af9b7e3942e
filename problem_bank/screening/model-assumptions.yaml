title: What a one-predictor logistic model assumes
tags: [logistic-regression, concept, exam-srm, biostatistics]
difficulty: 2
given:
  setting:
    - {event: a claim, x: vehicle age}
    - {event: a complication, x: body weight}
    - {event: default, x: income}
question: |
  A logistic regression of {{ setting.event }} on {{ setting.x }}, with an intercept and one slope, is fitted by maximum
  likelihood, and the usual standard errors are reported.
parts:
  assumptions:
    ask: Which of these does the analysis rely on?
    type: select
    show: 5
    options:
      - text: Given the predictor, each outcome is a Bernoulli trial.
        right: true
        say: The response is 0 or 1, with a probability that the model gives.
        group: response
      - text: Given the predictor, the outcomes are independent.
        right: true
        say: The likelihood multiplies the cases' probabilities.
      - text: The log odds are linear in the predictor.
        right: true
        say: One slope serves at every value of the predictor.
        group: linear
      - text: The predictor does not separate the two outcomes perfectly.
        right: true
        say: With perfect separation there is no finite estimate.
      - text: There are enough events and enough non-events.
        right: true
        say: The standard errors are large-sample approximations.
        group: counts
      - text: The predictor varies in the sample.
        right: true
        say: A constant predictor cannot be told from the intercept.
      - text: The predictor is normally distributed.
        right: false
        say: The model is conditional on the predictor, which may have any distribution.
      - text: Given the predictor, the errors are normally distributed.
        right: false
        say: A 0/1 response has no normal errors.
        group: response
      - text: The probability is linear in the predictor.
        right: false
        say: It is the log odds that are linear. The probability follows an S-shaped curve.
        group: linear
      - text: The outcome has the same variance at every value of the predictor.
        right: false
        say: Its variance is $p(1 - p)$, which changes with $p$.
      - text: Events and non-events are about equally common.
        right: false
        say: The model suits rare events too, if there are enough of them.
        group: counts
      - text: The predictor is a cause of the outcome.
        right: false
        say: The model describes an association, whatever its source.
hints:
  - Think of what is needed to write the likelihood down, and for it to have a peak.
meaning: |
  The model is a Bernoulli response, independent cases and log odds that are linear in the predictor. It asks for no normal
  distribution and no constant variance.
