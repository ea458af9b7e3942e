title: AIC and BIC from log-likelihoods
tags: [model-selection, exam-srm, exam-pa, srm-linear-models]
difficulty: 2
given:
  n: {from: 60, to: 400, step: 10}
  counts: {is: 'cumsum(concat(integers(3, 4), integers(1, 2, 4)))', tex: p}
  rates: {is: 'reverse(sort(uniform(0.2, 5.5, 4)))'}
  lls: {is: 'round(-uniform(1.3, 2.2) * n + cumsum(concat(0, rates * differences(counts))), 1)', tex: '\ell'}
  response: [claim severity, length of stay, loan recovery]
require:
  - sort(bics)[2] - min(bics) > 0.2 and sort(aics)[2] - min(aics) > 0.1
steps:
  aics:
    is: -2 * lls + 2 * counts
    tex: \mathrm{AIC}
    say: AIC charges 2 for each parameter.
  least_aic:
    is: min(aics)
    tex: \text{least AIC}
    say: Smaller is better.
    work: false
  penalty:
    is: log(n)
    tex: c
    say: BIC charges the natural logarithm of the sample size for each parameter.
  bics:
    is: -2 * lls + penalty * counts
    tex: \mathrm{BIC}
    say: Find BIC for each model.
  least_bic:
    is: min(bics)
    tex: \text{least BIC}
    say: Again take the smallest.
    work: false
question: |
  Five nested models for {{ response }} are fitted to the same {{ n }} observations. The table gives each one's
  maximised log-likelihood $\ell$ and its total number $p$ of estimated parameters. AIC and BIC both have the
  form $-2\ell + \text{penalty}$, where the penalty depends on $p$.

  {{ table({"Model": [1, 2, 3, 4, 5], "$p$": counts, "Log-likelihood": lls}) }}
parts:
  least_aic:
    ask: Find the AIC of the model that AIC selects.
    decimals: 1
  least_bic:
    ask: Find the BIC of the model that BIC selects.
    decimals: 1
hints:
  - Both criteria charge a fixed amount for each parameter, and for BIC it depends on $n$.
  - Work out the criterion for all five models, and take the smallest.
meaning: |
  AIC selects model {{ argmin(aics) }} and BIC selects model {{ argmin(bics) }}. BIC charges more for a parameter
  once $n \ge 8$, so its choice is never larger than that of AIC.
mistakes:
  largest-taken:
    use:
      least_aic: max(aics)
      least_bic: max(bics)
    say: The best model has the smallest value.
  aic-for-bic:
    use:
      penalty: 2
    say: That is the AIC penalty. That of BIC grows with the sample size.
  base-10:
    use:
      penalty: log10(n)
    say: Use the natural logarithm.
examples:
  # statsmodels, eval_measures.aic and bic
  - given: {n: 100, counts: [3, 4, 6, 7, 8], lls: [-180.5, -175.2, -171.9, -170.6, -170.2]}
    expect: {least_aic: 355.20000, least_bic: 368.82068}
