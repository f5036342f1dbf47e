// Short messages at the head of the stage: what was dropped, refused, or cannot be kept.

import { button, html, withNames } from "../dom.js";

/** @typedef {{text: string, offer?: {label: string, action: () => void}}} Message */

/** @param {NonNullable<Message["offer"]>} offer */
function offerButton({ label, action }) {
  const element = button("", action);
  element.append(...withNames(label));
  return element;
}

export class Notices {
  element = html("div", { class: "notices" });
  #said = "[]";

  /** @param {() => void} onFocusLost Called when a button that had the focus has gone. */
  constructor(onFocusLost) {
    this.onFocusLost = onFocusLost;
  }

  /** @param {Message[]} messages Users' own words stand between backticks, and stay text. */
  show(messages) {
    const said = JSON.stringify(messages);
    if (said === this.#said) return; // or a screen reader would say it all again
    this.#said = said;
    const lines = messages.map(({ text, offer }) => {
      const actions = offer ? [offerButton(offer)] : [];
      return html("p", { class: "notice", role: "alert" }, ...withNames(text), ...actions);
    });
    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren(...lines);
    if (hadFocus) this.onFocusLost();
  }
}
