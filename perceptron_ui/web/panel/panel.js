// The words of the frame: its headline, and beside the picture the rule and the story.

import { html, write } from "../dom.js";
import { fill } from "../format.js";
import { SINGLING_OUT } from "../playback/motion.js";
import { offerButtons } from "./offers.js";
import { Question } from "./question.js";
import { withFocusableTerms } from "./terms.js";
/** @import {Shared} from "../stage-types.js" */
/** @import {Quiz} from "./quiz.js" */
/** @import {Figure, Frame} from "../stage-types.js" */
/** @import {Card, Offer, Scene} from "../types.js" */

const MOST_LISTED_EPOCHS = 14;

export class Panel {
  #title = html("h2");
  #where = html("p", { class: "where" });
  headline = html("div", { class: "headline" }, this.#title, this.#where);
  #rule = html("ol", { class: "rule", "data-role": "rule", "aria-label": "The rule" });
  #story = html("div", { class: "story", "data-role": "story" });
  #question = new Question();
  #offers = html("div", { class: "offers" });
  #epochs = html("p", { class: "epochs future" });
  /** For what the figure adds: above the rule, under it, and at the foot. */
  #places = {
    top: html("div", { class: "contents" }),
    middle: html("div", { class: "diagram" }),
    bottom: html("div", { class: "contents" }),
  };
  element = html("div", { class: "panel" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Offer[] | undefined} */
  #offered;
  #termsInRule = new Set();

  /**
   * @param {Shared} shared
   * @param {Quiz} quiz
   */
  constructor(shared, quiz) {
    this.shared = shared;
    this.reply = quiz.reply;
    const { top, middle, bottom } = this.#places;
    this.element.append(top, this.#rule, middle, quiz.reply, this.#story, quiz.question);
    this.element.append(this.#question.element, this.#offers, this.#epochs, bottom);
  }

  /** @param {Figure} figure */
  makeRoomFor({ panel = {} }) {
    for (const place of /** @type {const} */ (["top", "middle", "bottom"])) {
      this.#places[place].replaceChildren(panel[place] ?? "");
    }
  }

  /** @param {Scene} scene */
  load(scene) {
    this.#scene = scene;
    const lines = scene.rule.map(({ name, html }) => `<li data-line="${name}">${html}</li>`);
    write(this.#rule, withFocusableTerms(lines.join(""), (this.#termsInRule = new Set())));
  }

  /** @type {(frame: Frame, card: Card | null) => void} */
  show({ story, values }, card) {
    const { where, title, body, line } = story;
    // The reply to an answer takes the rule's room.
    this.#rule.hidden = !line || !this.#scene?.rule.length || !this.reply.hidden;
    const seen = new Set(this.#rule.hidden ? [] : this.#termsInRule);
    write(this.#story, withFocusableTerms(fill(body, values), seen));
    write(this.#title, withFocusableTerms(fill(title, values), seen));
    write(this.#where, withFocusableTerms(fill(where, values), seen));
    this.#story.dataset.outcome = card?.outcome ?? "";
    this.#story.classList.toggle("no-w", ![values.w, values.b].flat().some(Boolean));
    this.#question.show(card?.answers);
    this.#showOffers(card?.offers);
    this.#showEpochs(Boolean(line || card?.outcome), card ? 0 : Number(values.epoch));
  }

  /** @type {(frame: Frame, progress: number) => void} */
  paint(frame, progress) {
    const isTesting = frame.kind === "update" && progress < SINGLING_OUT;
    const live = isTesting ? "test" : frame.story.line;
    if (this.#rule.dataset.live !== live) {
      this.#rule.dataset.live = live;
      for (const line of this.#rule.children) {
        line.ariaCurrent = line.getAttribute("data-line") === live ? "step" : null;
      }
    }
  }

  /** What a screen reader should say of this frame. */
  get spoken() {
    const parts = [this.reply, this.#where, this.#title, ...this.#story.querySelectorAll("p, tr")];
    /** @param {Node} node */
    const isSecret = (node) => node instanceof Element && node.matches(".predicting .future");
    const shown = parts.filter((part) => !part.closest(".stage:not(.live) .live-only"));
    return shown.map((part) =>
      [...part.childNodes].map((node) => (isSecret(node) ? "" : node.textContent)).join(""),
    );
  }

  /** @param {Offer[] | undefined} offers */
  #showOffers(offers) {
    if (offers === this.#offered) return;
    this.#offered = offers;
    this.#offers.replaceChildren(...offerButtons(offers ?? [], this.shared));
  }

  /** @type {(isShown: boolean, epoch: number) => void} */
  #showEpochs(isShown, epoch) {
    const counts = this.#scene?.perEpoch ?? [];
    this.#epochs.hidden = !isShown || !counts.length;
    if (this.#epochs.hidden) return;
    const listed = counts.map((n, i) => (i + 1 === epoch ? `<b class="step">${n}</b>` : n));
    const most = counts.reduce((a, b) => Math.max(a, b));
    const words =
      counts.length > MOST_LISTED_EPOCHS
        ? `at most ${most}, in ${counts.length} epochs`
        : listed.join(", ");
    write(this.#epochs, `Updates per epoch: ${words}`);
  }
}
