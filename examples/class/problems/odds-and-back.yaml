title: From probability to odds and back
given:
  p: {from: 0.12, to: 0.44, step: 0.01}
  ratio: [1.5, 2, 3, 4]
steps:
  odds: {is: p / (1 - p), say: Turn the probability into odds.}
  new_odds: {is: ratio * odds, say: The odds ratio multiplies the odds.}
  new_p: {is: new_odds / (1 + new_odds), tex: p_1, say: Turn the odds back into a probability.}
question: A policy lapses with probability {{ p }}. A price rise multiplies the odds of a lapse by {{ ratio }}.
parts:
  odds: {ask: "What are the odds of a lapse before the rise?", decimals: 3}
  new_p: {ask: "What is the probability of a lapse after it?", decimals: 3, within: [0, 1]}
mistakes:
  ratio-on-probability:
    use: {new_p: ratio * p}
    say: An odds ratio multiplies the odds, not the probability.
