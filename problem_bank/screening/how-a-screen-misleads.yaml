title: How a screen misleads
tags: [variable-screening, confounding, concept, exam-pa]
difficulty: 2
given:
  event: [claims, readmissions, defaults]
question: |
  Candidate predictors of {{ event }} are screened one at a time, by comparing their means in the event and non-event groups.
parts:
  traps:
    ask: Match each situation with the best name for what went wrong.
    type: match
    show: 4
    pairs:
      - - Risk is high at both low and high values, so the group means are equal.
        - A curved pattern
      - - The best of 200 candidates in a small sample shows nothing in the next sample.
        - A chance result
      - - Two near-identical measurements both rank high, but the second adds nothing to the first.
        - Overlapping predictors
      - - A postcode ranks high because it serves as a rough measure of income, which was not recorded.
        - A proxy
      - - Age raises both the predictor and the risk, and within each age the two are unrelated.
        - Confounding
      - - Only cases that passed an earlier check are in the data, and the pattern fails for the rest.
        - Selection
hints:
  - Ask whether the trouble lies in the shape of the relation, in the sample, or in another variable.
meaning: |
  A screen sees one predictor, one summary and one sample. A plot, fresh data and a model with the other predictors each
  catch something that it misses.
