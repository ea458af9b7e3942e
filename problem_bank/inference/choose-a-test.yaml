title: Match each study to a test
tags: [hypothesis-tests, concept, biostatistics]
difficulty: 2
question: |
  Each of these studies needs a significance test.
parts:
  tests:
    ask: Match each study to the test that suits it best.
    type: match
    show: 4
    pairs:
      - - Mean cholesterol of the same patients before and after a diet, with normal differences
        - Paired $t$ test
      - - Mean birth weight in two independent groups, normal but with unequal variances
        - Welch's $t$ test
      - - Mean blood pressure in four independent groups, normal with equal variances
        - One-way ANOVA
      - - The proportions positive on two tests that are given to the same patients
        - McNemar's test
      - - Blood group against region, in a large random sample
        - Chi-squared test of independence
      - - Very skewed costs in two small independent groups
        - Rank-sum test
      - - Time to relapse in two arms, with some times censored
        - Log-rank test
      - - An exposure and a disease, both yes or no, adjusted for age band
        - Mantel–Haenszel test
hints:
  - Ask what type the outcome is, how many groups there are, and whether the observations are paired.
meaning: |
  The type of outcome, the number of groups and any pairing or stratification usually settle the choice of test.
