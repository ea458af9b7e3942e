title: Match the analysis to the need
tags: [hypothesis-tests, logistic-regression, concept, biostatistics]
difficulty: 1
given:
  covariate: [age, sex, region, baseline risk]
  setting:
    - {intro: A trial randomizes patients with heart failure to nurse visits or usual care, treated: Nurse visits, control: Usual care, event: readmission}
    - {intro: An insurer randomizes policyholders to a renewal call or the standard letter, treated: Renewal call, control: Standard letter, event: lapse}
    - {intro: A lender randomizes borrowers in arrears to text reminders or the usual notice, treated: Text reminders, control: Usual notice, event: repayment}
    - {intro: A trial randomizes smokers to a coaching program or a leaflet, treated: Coaching, control: Leaflet, event: quitting}
question: "{{ setting.intro }}. The main outcome, {{ setting.event }}, is binary."
parts:
  methods:
    ask: Match each need to the method that fits it best.
    type: match
    show: 5
    pairs:
      - ["An unadjusted large-sample test, with ample counts and no correction", Pearson's chi-squared test]
      - [A large-sample test of the table with a continuity adjustment, Yates's chi-squared test]
      - [An unadjusted test when some expected counts are very small, Fisher's exact test]
      - ["An odds ratio adjusted for {{ covariate }}", Logistic regression]
      - ["A relative risk adjusted for {{ covariate }}", Log-binomial regression]
      - ["A difference in the mean of a continuous second outcome, adjusted for {{ covariate }}", Linear regression]
hints:
  - A test on a 2 by 2 table cannot adjust for anything. For a regression, ask what its coefficients measure.
meaning: |
  The chi-squared and Fisher tests are unadjusted. Regression adjusts: a logistic slope is a log odds ratio, and a
  log-binomial slope is a log relative risk.
