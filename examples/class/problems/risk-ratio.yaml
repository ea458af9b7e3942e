title: A risk ratio and its meaning
given:
  treated: {from: 0.05, to: 0.2, step: 0.01}
  control: {from: 0.25, to: 0.5, step: 0.05}
steps:
  ratio: treated / control
question: In a trial, {{ treated | percent }} of the treated and {{ control | percent }} of the controls relapsed.
parts:
  ratio: {ask: "What is the risk ratio, treated to control?", decimals: 2}
  meaning: {ask: "Say in one sentence what it means.", type: manual, rubric: Compares the two risks as a multiple.}
