given:
  x: {from: 1, to: 40}
steps:
  y: x / 7
question: The value is {{ x }}.
parts:
  y: {decimals: 2}
mistakes:
  doubled: {use: {y: 2y}}
  halved-below: {use: {y: x / 3.5}}  # mistake: always gives the answer of mistake "doubled"
# shows: known mistake: doubled
