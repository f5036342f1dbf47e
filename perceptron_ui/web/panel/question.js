// A multiple-choice question on a card. Clicking an answer shows why it is right or wrong, and Next
// goes on without one.

import { button, html, write } from "../dom.js";
/** @import {Answer} from "../types.js" */

export class Question {
  #choices = html("div", { class: "offers", role: "group", "aria-label": "Answers" });
  #reply = html("p", { class: "reply", role: "status" });
  element = html("div", { class: "question", hidden: "" }, this.#choices, this.#reply);
  /** @type {Answer[] | undefined} */
  #answers;

  /** @param {Answer[] | undefined} answers */
  show(answers) {
    if (answers === this.#answers) return;
    this.#answers = answers;
    this.element.hidden = !answers?.length;
    write(this.#reply, "");
    const buttons = (answers ?? []).map(({ label, isRight, why }, at) =>
      button(label, () => {
        buttons.forEach((choice, other) => (choice.ariaPressed = String(other === at)));
        const verdict = isRight ? '<b class="guide">Right.</b>' : '<b class="class0">Not so.</b>';
        write(this.#reply, `${verdict} ${why}`);
      }),
    );
    this.#choices.replaceChildren(...buttons);
  }
}
