title: Single and double moving averages
tags: [smoothing, forecasting, exam-srm, srm-time-series]
difficulty: 3
given:
  ys: {is: 'cumsum(concat(integers(40, 90), integers(-1, 9, 5)))', tex: y}
  ahead: {from: 2, to: 4, tex: l}
  series: [quarterly claim counts, monthly admissions, monthly loan approvals]
require:
  - trend > 1
steps:
  m4:
    is: (ys[2] + ys[3] + ys[4]) / 3
    tex: m_4
    say: Average each of the last three values with the two before it.
  m5:
    is: (ys[3] + ys[4] + ys[5]) / 3
    tex: m_5
  m6:
    is: (ys[4] + ys[5] + ys[6]) / 3
    tex: m_6
  double:
    is: (m4 + m5 + m6) / 3
    tex: d_6
    say: Smooth the averages in the same way.
  trend:
    is: 2 * (m6 - double) / (3 - 1)
    tex: b
    say: >-
      On a linear trend, each smoothing of length $k$ lags by $(k - 1)/2$ periods, so the gap between the two
      gives the slope.
  level:
    is: 2 * m6 - double
    tex: a
    say: Add that gap to the single average, to undo its lag.
  forecast:
    is: level + ahead * trend
    tex: \hat y
    say: Extend the line.
question: |
  The table shows {{ series }}. Let $m_t$ be the moving average of length $k = 3$ that ends at time $t$, and $d_t$
  the same moving average applied to the $m_t$. Double smoothing estimates the level at time $t$ as $2m_t - d_t$,
  and the trend per period as $2(m_t - d_t)/(k - 1)$.

  {{ table({"$t$": range(6), "$y_t$": ys}, across=true) }}
parts:
  m6:
    ask: Find $m_6$.
    decimals: 2
  forecast:
    ask: Forecast $y_{{ 6 + ahead }}$ by double smoothing, from the level and trend at time 6.
    decimals: 2
hints:
  - The double average at time 6 needs the single averages at times 4, 5 and 6.
  - The forecast is the level plus the trend for each period ahead.
meaning: |
  A single moving average trails a rising series, and would forecast {{ m6 | round(2) }} at every horizon.
  Smoothing twice measures that lag and corrects for it.
mistakes:
  window-too-early:
    use:
      m6: m5
    say: The window ends at time $t$, and includes that value.
  lag-not-corrected:
    use:
      level: m6
    say: The single average lags behind the trend. Use the estimate of the level.
  trend-once:
    use:
      forecast: level + trend
    say: Add the trend for every period ahead.
examples:
  # pandas, rolling means
  - given: {ys: [50, 54, 53, 61, 66, 68], ahead: 3}
    expect: {m6: 65.00000, forecast: 83.66667}
