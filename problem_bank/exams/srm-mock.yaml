title: Mock exam in Statistics for Risk Modeling (SRM)
instructions: |
  Choose one of the five options for each question. Each question is worth one point, and a wrong answer costs
  nothing. You may use a calculator and tables of the normal, $t$ and chi-squared distributions.

  The weights of the sections are approximate, so check them against the current syllabus. This mock exam is not
  connected with the Society of Actuaries.
minutes: 210
vary_problems: true
sections:
  - {title: Statistical learning, from: srm-learning, pick: 3, points: 1, as: choice}
  - {title: Linear models, from: srm-linear-models, pick: 16, points: 1, as: choice}
  - {title: Time series, from: srm-time-series, pick: 4, points: 1, as: choice}
  - {title: Decision trees, from: srm-trees, pick: 8, points: 1, as: choice}
  - {title: Unsupervised learning, from: srm-unsupervised, pick: 4, points: 1, as: choice}
