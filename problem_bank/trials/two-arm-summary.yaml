title: What a two-arm summary should show
tags: [effect-measures, hypothesis-tests, concept, biostatistics]
difficulty: 1
given:
  setting:
    - {intro: A trial randomizes patients with heart failure to nurse visits or usual care, treated: Nurse visits, control: Usual care, event: readmission}
    - {intro: An insurer randomizes policyholders to a renewal call or the standard letter, treated: Renewal call, control: Standard letter, event: lapse}
    - {intro: A lender randomizes borrowers in arrears to text reminders or the usual notice, treated: Text reminders, control: Usual notice, event: repayment}
    - {intro: A trial randomizes smokers to a coaching program or a leaflet, treated: Coaching, control: Leaflet, event: quitting}
question: |
  {{ setting.intro }}. All that you have is the 2 by 2 table of arm by {{ setting.event }} (yes or no), from which you
  are to summarize the trial.
parts:
  items:
    ask: Which of these can you work out for the summary?
    type: select
    show: 5
    options:
      - text: The risk difference between the arms
        right: true
        say: It is the difference of the two proportions, and gives the absolute effect.
      - text: The relative risk
        right: true
        say: It is the ratio of the two proportions.
      - text: The crude odds ratio
        right: true
        say: It is the cross-product ratio of the four cells.
      - text: The chi-squared test statistic
        right: true
        say: It compares the four counts with those expected under no association.
      - text: A p-value for no association
        right: true
        say: The chi-squared test or Fisher's test gives one from the table.
      - text: A confidence interval for the relative risk
        right: true
        say: Its standard error needs only the counts.
      - text: An odds ratio adjusted for age
        right: false
        say: Adjustment needs each subject's covariates, which the table lacks.
      - text: The median time to the event
        right: false
        say: The table says whether the event happened, not when.
      - text: The relative risk among women
        right: false
        say: A subgroup needs its own table.
      - text: The number of subjects whom treatment harmed
        right: false
        say: Each subject is seen in one arm only, so individual effects are unknown.
      - text: The chance that the null hypothesis is true
        right: false
        say: A test gives the chance of such data under the null hypothesis, not the reverse.
      - text: The dropout rate
        right: false
        say: The table shows the outcome by arm, and not who left the trial.
hints:
  - You have four counts, and nothing about any one subject.
meaning: |
  A two-arm summary gives the risk difference, the relative risk and the odds ratio with their intervals, and a test
  statistic with its p-value. The effect measures come from the table, and the test adds only the evidence.
