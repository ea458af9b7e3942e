// Keeps a draft of a handout's answers, and saves them as the file that `quizgen grade` reads.
"use strict";

const form = document.querySelector("form");
const saveState = document.getElementById("save-state");
const draftName = (label) => `${form.dataset.drafts} ${label}`;
let isAtRisk = false; // whether an answer is in neither a draft nor a file

// Quoted, and with an apostrophe before what a spreadsheet would run. Grading takes that off again.
function cell(text) {
  const wouldRun = /^'*[=+\-@]/.test(text) && !/^[-+][0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?$/.test(text);
  return `"${wouldRun ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function saveFile() {
  const answers = labels.map((label) => [label, answerText(valuesOf(label))]);
  const rows = answers.map(([label, text]) => `${form.dataset.code},${label},${cell(text)}\r\n`);
  const file = new Blob(["\ufeff", form.dataset.header, ...rows], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: form.dataset.file }).click();
  const blank = answers.filter(([, text]) => !text).map(([label]) => label);
  document.getElementById("outcome").textContent =
    `Your browser saves ${form.dataset.file} with its downloads. Send that file to your teacher.` +
    (blank.length ? ` Not answered: ${blank.join(", ")}.` : "");
  saveState.textContent = "Answer file saved";
  isAtRisk = false;
}

function restoreDrafts() {
  for (const label of labels) {
    const values = readDraft(draftName(label));
    if (values) setValues(label, values);
  }
}

form.addEventListener("input", ({ target }) => {
  if (!writeDraft(draftName(target.name), valuesOf(target.name))) isAtRisk = true;
  saveState.textContent = isAtRisk ? "No draft can be kept here" : "Draft kept, not yet in a file";
  saveState.classList.toggle("bad", isAtRisk);
});
form.addEventListener("submit", (event) => event.preventDefault());
document.getElementById("save-file").addEventListener("click", saveFile);
addEventListener("storage", restoreDrafts);
addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());
restoreDrafts();
