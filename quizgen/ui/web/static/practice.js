// Keyboard comforts for the practice pages, which all work without them.
"use strict";

// Enter in a tool's box uses that tool, and in the tutor's answer box it checks the answer.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  const button = event.target.closest(".tool-line")?.querySelector("button") ?? document.getElementById("check");
  if (!button) return;
  event.preventDefault();
  button.click();
});

// A mock exam's script posts the button alone, so the button carries the text.
for (const line of document.querySelectorAll(".tool-line")) {
  const [box, button] = line.children;
  button.addEventListener("click", () => (button.value = `${box.name} ${box.value}`));
}

// Each page opens ready for the next key press. On a touch screen that would cover it with a keyboard.
addEventListener("pageshow", () => {
  const open = ".part :is(input[type=text], textarea, select, .choice input):not(:disabled, [readonly])";
  const tool = document.querySelector(".tool-line input:target");
  const target = tool ?? document.querySelector(`${open}:checked:not(option)`) ?? document.querySelector(`${open}, [data-focus]`);
  if (document.activeElement !== document.body) return;
  if (!target || !(tool || matchMedia("(pointer: fine)").matches)) return;
  // A screen reader then reads the tutor's last words with the control.
  const said = [...document.querySelectorAll(".log:has(.said)")].at(-1);
  if (said && !tool) {
    said.id ||= "last-said";
    target.setAttribute("aria-describedby", `${said.id} ${target.getAttribute("aria-describedby") ?? ""}`);
  }
  target.focus({ preventScroll: true });
  if (target.type === "text") target.setSelectionRange(target.value.length, target.value.length);
});
