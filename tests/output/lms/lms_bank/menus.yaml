title: Menus alone
given:
  z: {from: 1.5, to: 2.5, step: 0.05}
steps:
  cutoff: 1.96
question: The statistic is {{ z }}.
parts:
  verdict:
    type: choice
    options:
      - {text: Reject, right: z > cutoff}
      - {text: Do not reject, right: z <= cutoff}
  links: {type: match, pairs: [[count, Poisson], [size, gamma]], points: 2}
mistakes:
  one-sided: {use: {cutoff: 1.645}, say: There are two tails., credit: 0.35}
