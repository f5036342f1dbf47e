// The sidebar's buttons for links and files. Each first lets Python catch up, if it is there.

import { html, saveAs } from "../dom.js";
/** @import {Tab} from "./tab.js" */

/** How long to wait for Python, for what can also be made without it. */
const GRACE_MS = 1500;
const FILES = {
  player: "perceptron.html",
  lesson: "perceptron-lesson.html",
  key: "answer-key.csv",
  sheets: "exercises.html",
  "sheets-key": "exercises-key.html",
};

/** @param {Tab} tab */
const caughtUp = (tab) =>
  Promise.race([tab.catchUp(), new Promise((done) => setTimeout(done, GRACE_MS))]);

/** @param {Tab} tab */
export async function savePoints(tab) {
  await caughtUp(tab);
  saveAs("points.csv", new Blob([tab.pointsFile()]));
}

/** @param {Tab} tab */
export function listenForHandOuts(tab) {
  addEventListener("pointerdown", ({ target }) => {
    const told = document.querySelector(".told");
    // Not within the section, where the buttons would shift under the pointer.
    if (!told?.closest("details")?.contains(/** @type {Node} */ (target))) told?.remove();
  });
  addEventListener("click", async ({ target }) => {
    const what = target instanceof HTMLElement && target.dataset.handOut;
    if (!what) return;
    // A field that is still being typed in commits its value as it loses the focus.
    target.focus();
    if (what === "points") return savePoints(tab);
    if (what === "link") return copyLink(tab, target);
    const text = await tab.ask(what);
    if (text) saveAs(FILES[/** @type {keyof FILES} */ (what)], new Blob([text]));
    else tell(target, "That needs Python to answer, and a run to hand out.");
  });
}

/** @type {(tab: Tab, button: HTMLElement) => Promise<void>} */
async function copyLink(tab, button) {
  const copy = () => {
    const field = html("input", { readonly: "", value: tab.link, "aria-label": "Link" });
    const note = tell(button, "", field);
    field.select();
    // Unlike navigator.clipboard, this works on plain http and in another site's iframe.
    const copied = document.execCommand("copy");
    button.focus();
    note.textContent = `${copied ? "Copied." : "Copy it from here."} ${tab.aboutLink}`;
    note.scrollIntoView({ block: "nearest" });
    return field.value;
  };
  const first = copy(); // at once, as some browsers allow it only during the click
  await caughtUp(tab);
  if (tab.link !== first) copy();
}

/**
 * Say something under a button, until the visitor does something else.
 * @type {(button: HTMLElement, words: string, ...more: HTMLElement[]) => HTMLElement}
 */
function tell(button, words, ...more) {
  const note = html("p", { role: "status" }, words);
  const told = html("div", { class: "hand-outs told" }, ...more, note);
  document.querySelector(".told")?.remove();
  button.after(told);
  told.scrollIntoView({ block: "nearest" });
  return note;
}
