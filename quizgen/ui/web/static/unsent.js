// Lists the answers that answers.js kept in this browser and could not send before the end.
"use strict";

const unsent = document.getElementById("unsent");
for (const row of document.querySelectorAll("tbody tr")) {
  const label = row.cells[0].textContent;
  const draft = readDraft(`${unsent.dataset.drafts} ${label}`);
  const text = draft && answerText(draft.values);
  if (!draft || text === (row.querySelector(".typed")?.textContent ?? "")) continue;
  unsent.hidden = false;
  unsent.querySelector("dl").append(
    element("dt", { textContent: label }),
    element("dd", { textContent: text || "(cleared)", className: "typed" }),
  );
}
