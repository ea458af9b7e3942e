title: Midterm examination
minutes: 90
cover:
  logo: logo.svg
  heading: |
    **Department of Statistics**

    STAT 201: Statistical Methods

    Spring term
  student_number: 8
instructions: |
  - Do not turn this page until you are told to.
  - You may use a calculator. A formula sheet and tables follow the questions.
  - Show your working in the space under each part, and write your final answer in its box.
  - A later part earns its points if it follows rightly from your own earlier answer.
sections:
  - title: "Part A: Concepts"
    instructions: No working is needed in this part.
    from: [description/summary-concepts, inference/test-concepts, probability/rules-and-distributions]
    points: 2
    shuffle: true
  - title: "Part B: Description and probability"
    from: [description/mean-and-spread, probability/normal, probability/two-way-table]
    points: 6
    shuffle: true
  - title: "Part C: Inference"
    instructions: Take critical values from the tables at the end of this paper.
    new_page: true
    from: [inference/mean-interval, inference/one-sample-t, inference/chi-squared-table, inference/one-way-anova]
    points: 6
  - {from: regression/line-from-data, points: 8}
formulas: |
  **Summaries**

  $$\bar x = \frac{1}{n}\sum_{i=1}^n x_i \qquad s^2 = \frac{1}{n-1}\sum_{i=1}^n (x_i - \bar x)^2 \qquad \mathrm{CV} = \frac{s}{\bar x}$$

  **Probability**

  $$P(A \mid B) = \frac{P(A \cap B)}{P(B)} \qquad P(A \cup B) = P(A) + P(B) - P(A \cap B)$$

  **The normal distribution**

  $$z = \frac{x - \mu}{\sigma} \qquad x = \mu + z\sigma$$

  **One mean**, with $n - 1$ degrees of freedom

  $$t = \frac{\bar x - \mu_0}{s / \sqrt n} \qquad \bar x \pm t^* \frac{s}{\sqrt n}$$

  **A table of counts** with $r$ rows and $c$ columns, with $(r - 1)(c - 1)$ degrees of freedom

  $$E = \frac{\text{row total} \times \text{column total}}{n} \qquad \chi^2 = \sum \frac{(O - E)^2}{E}$$

  **Analysis of variance** for $k$ groups, with $k - 1$ and $n - k$ degrees of freedom

  $$\mathrm{SSB} = \sum_j n_j (\bar x_j - \bar x)^2 \qquad \mathrm{SSW} = \sum_j (n_j - 1) s_j^2 \qquad F = \frac{\mathrm{SSB} / (k - 1)}{\mathrm{SSW} / (n - k)}$$

  **The least-squares line**

  $$b_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} \qquad b_0 = \bar y - b_1 \bar x$$
tables: [z, t, chi2, f]
