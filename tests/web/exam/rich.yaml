title: A figure, a file and gaps
given:
  claims: {value: [12, 15, 11]}
question: |
  The file {{ data("claims.csv", {"claims": claims}) }} has the claims of three years.

  {{ plot("line", [1, 2, 3], claims, alt="Claims by year") }}

  The total is {{ gap("total") }}, and the largest is {{ gap("largest") }}.
parts:
  total: {answer: sum(claims)}
  largest: {answer: max(claims)}
