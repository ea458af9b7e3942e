title: Which way does an effect measure point?
tags: [effect-measures, concept, biostatistics]
difficulty: 1
given:
  above: round(uniform(1.15, 2.6, 2), 2)
  below: round(uniform(0.35, 0.88, 2), 2)
  gap: {from: 0.03, to: 0.15, step: 0.01}
  coef: {from: 0.2, to: 0.9, step: 0.05}
  setting:
    - {intro: A trial randomizes patients with heart failure to nurse visits or usual care, treated: Nurse visits, control: Usual care, event: readmission}
    - {intro: An insurer randomizes policyholders to a renewal call or the standard letter, treated: Renewal call, control: Standard letter, event: lapse}
    - {intro: A lender randomizes borrowers in arrears to text reminders or the usual notice, treated: Text reminders, control: Usual notice, event: repayment}
    - {intro: A trial randomizes smokers to a coaching program or a leaflet, treated: Coaching, control: Leaflet, event: quitting}
question: |
  {{ setting.intro }}. The event is {{ setting.event }}. Each figure below is a possible estimate, comparing treated
  with control.
parts:
  directions:
    ask: Match each estimate to what it says about the event.
    type: match
    show: 6
    pairs:
      - ["Relative risk {{ above[1] }}", More likely with treatment]
      - ["Odds ratio {{ above[2] }}", More likely with treatment]
      - ["Risk difference {{ gap }}", More likely with treatment]
      - ["Log odds ratio {{ coef }}", More likely with treatment]
      - ["Relative risk {{ below[1] }}", Less likely with treatment]
      - ["Odds ratio {{ below[2] }}", Less likely with treatment]
      - ["Log relative risk {{ -coef }}", Less likely with treatment]
      - [Odds ratio 1, Equally likely in both arms]
      - [Relative risk 1, Equally likely in both arms]
      - [Log odds ratio 0, Equally likely in both arms]
hints:
  - For each measure, first ask what value it takes when the two arms are alike.
meaning: |
  Compare a ratio with 1, and a difference or a log ratio with 0. Above that value the event is more likely in the
  treated arm, and below it less likely. Whether that is good depends on the event.
