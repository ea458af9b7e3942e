title: Odds, with rounding carried from part to part
given:
  p0: {from: 0.05, to: 0.90, step: 0.01}
  ratio: [0.25, 0.5, 1.5, 3, 40]
steps:
  odds0: p0 / (1 - p0)
  odds1: ratio * odds0
  p1: odds1 / (1 + odds1)
  change: 100 * (p1 - p0)
question: The probability is {{ p0 }}, and the odds ratio is {{ ratio }}.
parts:
  odds1: {decimals: 3, points: 0.5}
  p1: {sigfigs: 3, points: 1.5}
  change: {decimals: 2, unit: "%"}
mistakes:
  on-probability: {use: {odds1: ratio * p0}, say: 'Multiply the odds $\frac{p}{1-p}$.', credit: 0.5}
  stopped: {use: {p1: odds1}, say: Turn the odds back.}
