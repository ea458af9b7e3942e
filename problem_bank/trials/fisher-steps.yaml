title: The steps of Fisher's exact test
tags: [hypothesis-tests, concept, biostatistics]
difficulty: 1
given:
  size: {from: 8, to: 15}
  event: [a rash, a fall, nausea, a wound infection]
question: A trial with {{ size }} patients in each arm compares the risk of {{ event }} by Fisher's exact test.
parts:
  plan:
    ask: Put these steps in order.
    type: order
    show: 4
    items:
      - Fix the row and column totals at their observed values.
      - List every table that has the same totals as the observed one.
      - Find each listed table's probability under no association.
      - Add the probabilities that are no larger than the observed table's.
      - Compare the resulting p-value with the significance level.
hints:
  - The p-value is a sum. What must you have before you can add it up?
meaning: |
  With the margins fixed, one cell settles the table and has a hypergeometric distribution. So the p-value needs no
  large-sample approximation.
