title: R functions for a logistic classifier
tags: [logistic-regression, roc, concept, exam-pa]
difficulty: 1
given:
  outcome: [fraud, readmitted, default, lapsed]
question: |
  In R, `{{ outcome }}` is a 0/1 outcome and `x` is a predictor. The object `fit` is their logistic regression, `p`
  holds its fitted probabilities, and `r` is an ROC object of the pROC package.
parts:
  calls:
    ask: Match each call to what it gives.
    type: match
    show: 5
    pairs:
      - ['`glm({{ outcome }} ~ x, family = "binomial")`', A fitted logistic regression]
      - ['`exp(coef(fit))`', The baseline odds and the odds ratio]
      - ['`coef(fit)`', The baseline log odds and the log odds ratio]
      - ['`predict(fit, type = "response")`', A probability for each case]
      - ['`predict(fit, type = "link")`', The log odds for each case]
      - ['`roc({{ outcome }}, p)`', The sensitivity and specificity at every cutoff]
      - ['`ggroc(r)`', A drawing of the ROC curve]
      - ['`auc(r)`', One number that sums up the ROC curve]
hints:
  - A logistic model works on the log-odds scale unless you ask for another.
meaning: |
  `glm()` fits, `coef()` and `predict()` read the fit, and pROC builds, draws and summarizes the curve. The first entry
  of `exp(coef(fit))` comes from the intercept, so it is the odds at `x = 0` and not an odds ratio.
