// Reading and setting the controls of a form of questions. Each control is named by its part's label.
"use strict";

const labels = [...document.querySelectorAll(".part:has(.note)")].map((part) => part.dataset.label);
const controlsOf = (label) => [...document.getElementsByName(label)];
const noteOf = (label) => document.getElementById(`part-${label}-note`);
const isTick = (control) => control.type === "radio" || control.type === "checkbox";
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function valuesOf(label) {
  const given = controlsOf(label).filter((control) => !isTick(control) || control.checked);
  return given.length ? given.map((control) => control.value) : [""];
}

function setValues(label, values) {
  controlsOf(label).forEach((control, at) => {
    if (isTick(control)) control.checked = control.value !== "" && values.includes(control.value);
    else if (control.type !== "hidden") control.value = values[at];
  });
}

// The answer in a part's values, as fields.answer_text gives it.
function answerText(values) {
  const texts = values.map((value) => value.trim()).filter(Boolean);
  return values.length > 1 && texts.every((text) => text === "?") ? "" : texts.join(" ");
}

// A browser's storage may be full or forbidden. The answers are then on the page alone.
function readDraft(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

function writeDraft(name, draft) {
  try {
    if (draft) localStorage.setItem(name, JSON.stringify(draft));
    else localStorage.removeItem(name);
    return true;
  } catch {
    return false;
  }
}
