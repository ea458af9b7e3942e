title: Marginal or conditional?
tags: [multiple-regression, concept, exam-srm, exam-pa]
difficulty: 1
given:
  wanted: [marginal, conditional]
  setting:
    - {cases: drivers, y: claim cost, x: mileage, z: age}
    - {cases: patients, y: blood pressure, x: exercise, z: weight}
    - {cases: borrowers, y: debt, x: income, z: age}
question: |
  A study of {{ setting.cases }} records {{ setting.y }}, {{ setting.x }} and {{ setting.z }}.
parts:
  kind:
    ask: Which of these describes the {{ wanted }} association of {{ setting.x }} with {{ setting.y }}?
    type: choice
    show: 4
    options:
      - text: The slope of {{ setting.y }} on {{ setting.x }}, with nothing else in the model
        right: wanted == "marginal"
        say: Nothing is held fixed, so this is marginal.
      - text: The correlation of {{ setting.x }} and {{ setting.y }}
        right: wanted == "marginal"
        say: It uses these two variables alone, so it is marginal.
      - text: The overall gap in {{ setting.y }} between high and low {{ setting.x }}
        right: wanted == "marginal"
        say: The groups may differ in {{ setting.z }} too, so this is marginal.
      - text: The slope of {{ setting.y }} on {{ setting.x }}, with {{ setting.z }} also in the model
        right: wanted == "conditional"
        say: It holds {{ setting.z }} fixed, so it is conditional.
      - text: The trend of {{ setting.y }} with {{ setting.x }} at a fixed {{ setting.z }}
        right: wanted == "conditional"
        say: It holds {{ setting.z }} fixed, so it is conditional.
      - text: The gap in mean {{ setting.y }} between high and low {{ setting.x }}, at the same {{ setting.z }}
        right: wanted == "conditional"
        say: It compares {{ setting.cases }} alike in {{ setting.z }}, so it is conditional.
      - text: The correlation of {{ setting.x }} and {{ setting.z }}
        right: false
        say: That relates the two predictors, and leaves out the response.
      - text: The slope of {{ setting.y }} on {{ setting.z }}, with {{ setting.x }} also in the model
        right: false
        say: That describes the other predictor.
hints:
  - Ask whether anything is held fixed in the comparison.
meaning: |
  A marginal association describes a predictor alone. A conditional one describes it with the other predictors fixed. They
  answer different questions, and may differ even in sign.
