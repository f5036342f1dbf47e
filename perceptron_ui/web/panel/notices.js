// Short messages at the head of the stage: what was dropped, refused, or cannot be kept.

import { button, html } from "../dom.js";

/** @typedef {{text: string, offer?: {label: string, action: () => void}}} Message */

export class Notices {
  element = html("div", { class: "notices" });
  #said = "[]";

  /** @param {Message[]} messages Users' own words stand between backticks, and stay text. */
  show(messages) {
    const said = JSON.stringify(messages);
    if (said === this.#said) return; // or a screen reader would say it all again
    this.#said = said;
    const lines = messages.map(({ text, offer }) => {
      const words = text.split("`").map((part, i) => (i % 2 ? html("code", {}, part) : part));
      const actions = offer ? [button(offer.label, offer.action)] : [];
      return html("p", { class: "notice", role: "alert" }, ...words, ...actions);
    });
    this.element.replaceChildren(...lines);
  }
}
