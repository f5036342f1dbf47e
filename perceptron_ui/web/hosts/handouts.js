// The sidebar's buttons for links and files. Each waits for Python to handle pending events, if
// Python can be reached.

import { html, saveAs } from "../dom.js";
import { refusals } from "../input/number-field.js";
import { showAnswerKey } from "../panel/answer-key.js";
import { needsPython, pointsFile } from "./points-file.js";
/** @import {Tab} from "./tab.js" */

/** How long to wait for Python, when the link or file can also be made without it. */
const GRACE_MS = 1500;
/** A wait that is longer than this gets a note under the button. */
const QUIET_MS = 300;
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
  await (needsPython(tab.editorData, tab.pending) ? tab.catchUp() : caughtUp(tab));
  const { kept, attachments } = tab.storage;
  if (!kept.savedWork) return;
  const text = pointsFile(kept.savedWork, attachments.points ?? "", tab.editorData, tab.pending);
  saveAs("points.csv", new Blob([text]));
}

/** @param {Tab} tab */
export function listenForHandOuts(tab) {
  addEventListener("pointerdown", ({ target }) => {
    const told = document.querySelector(".told:not(.waiting)");
    // A press removes the note, except within the sidebar, where the widgets would shift under the
    // pointer.
    if (!told?.closest(".form")?.contains(/** @type {Node} */ (target))) told?.remove();
  });
  addEventListener("click", async ({ target }) => {
    const what = target instanceof HTMLElement && target.dataset.handOut;
    if (!what || target.ariaBusy) return;
    // A field that is still being typed in commits its value as it loses the focus.
    target.focus();
    if (refusals.first)
      tell(target, `Correct this first: ${refusals.first.problem}`).classList.add("refusal");
    else if (what === "link") copyLink(tab, target);
    else if (what !== "points") saveFile(tab, what, target);
    else {
      await waitFor(savePoints(tab), target);
      const hasMore = tab.editorData?.unfinished.length;
      if (hasMore) tell(target, "The file lacks the table’s rows that are marked –.");
    }
  });
}

/** @param {Tab} tab Remove the note under a button, once it may no longer be true. */
export function expireNotes(tab) {
  const told = document.querySelector(".told:not(.waiting)");
  const link = told?.querySelector("input");
  const isCorrected = told?.querySelector(".refusal") && !refusals.first;
  if (isCorrected || (link && link.value !== tab.link)) told?.remove();
}

/** @type {(tab: Tab, what: string, button: HTMLElement) => Promise<void>} */
async function saveFile(tab, what, button) {
  const isShown = what === "key-on-screen";
  const text = await waitFor(tab.ask(isShown ? "key" : what), button);
  if (!text) tell(button, "That needs Python to answer, and a run to hand out.");
  else if (isShown) showAnswerKey(text);
  else saveAs(FILES[/** @type {keyof FILES} */ (what)], new Blob([text]));
}

/**
 * Mark the button as busy until the work is done, so that further presses do nothing.
 * @type {<T>(work: Promise<T>, button: HTMLElement) => Promise<T>}
 */
async function waitFor(work, button) {
  /** @type {HTMLElement | null} */
  let note = null;
  const timer = setTimeout(() => {
    note = tell(button, "Waiting for Python. The file will follow.").parentElement;
    note?.classList.add("waiting");
  }, QUIET_MS);
  button.ariaBusy = "true";
  return work.finally(() => {
    clearTimeout(timer);
    note?.remove();
    button.ariaBusy = null;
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
  };
  const wasBehind = tab.pending.length > 0;
  copy(); // at once, as some browsers allow it only during the click
  if (!wasBehind) return;
  await caughtUp(tab);
  if (!tab.pending.length) copy();
}

/**
 * Say something under a button, until the visitor does something else.
 * @type {(button: HTMLElement, words: string, ...more: HTMLElement[]) => HTMLElement}
 */
function tell(button, words, ...more) {
  const note = html("p", { role: "status" }, words);
  const told = html("div", { class: "stack told" }, ...more, note);
  document.querySelector(".told:not(.waiting)")?.remove();
  button.after(told);
  told.scrollIntoView({ block: "nearest" });
  return note;
}
