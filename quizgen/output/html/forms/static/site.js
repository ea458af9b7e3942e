// What every page gains from a script. Each page also works without it.
"use strict";

document.documentElement.classList.add("scripted");

// "None applies" and the other ticks exclude one another. This runs before the answer is saved.
document.addEventListener("input", ({ target }) => {
  if (target.type !== "checkbox" || !target.checked) return;
  for (const other of target.closest(".part")?.querySelectorAll("[type=checkbox]") ?? []) {
    if (other !== target && ("alone" in target.dataset || "alone" in other.dataset)) other.checked = false;
  }
}, true);

// Times are shown in the reader's own zone.
for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, {
    weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short",
  });
}

// What is too wide for the screen has to scroll by keyboard as well.
const watchWidth = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
for (const box of document.querySelectorAll(".table, .equation, .prose, pre, .marking dd")) watchWidth.observe(box);
