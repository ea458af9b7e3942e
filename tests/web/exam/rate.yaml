title: A claim rate
given:
  claims: integers(1201, 1999)
  policies: integers(7001, 9001)
question: |
  A portfolio had {{ claims }} claims on {{ policies }} policies. The claim rate is $\lambda = k/n$.
steps:
  rate: claims / policies
  cost: 7919 * rate
parts:
  rate: {ask: Find the claim rate., decimals: 4}
  cost: {ask: Each claim costs 7919. Find the cost for each policy., decimals: 2}
mistakes:
  upside-down: {use: {rate: policies / claims}, say: The claims go on top.}
solution: The rate divides the one count by the other.
