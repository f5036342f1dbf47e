// Symbols and terms that explain themselves, and light their part of the picture.

import { html, set, uniqueId } from "../dom.js";
import { clamp } from "../plane/geometry.js";

/**
 * Python marks each term with a <dfn>. Only the first of each is underlined and takes the focus.
 * @param {string} markup
 * @param {Set<string>} seen The terms that came earlier. Those in this markup are added to it.
 */
export function withFocusableTerms(markup, seen = new Set()) {
  return markup.replace(/<dfn data-term="([^"]*)">/g, (tag, term) => {
    if (seen.has(term)) return tag;
    seen.add(term);
    return `<dfn data-term="${term}" tabindex="0">`;
  });
}

/** @param {string} markup For places where terms should not explain themselves. */
export const withoutTerms = (markup) => markup.replace(/<\/?dfn[^>]*>/g, "");

export class Terms {
  /** @type {Record<string, string>} */
  meanings = {};
  element = html("p", {
    class: "meaning",
    role: "tooltip",
    id: uniqueId(),
    hidden: "",
  });
  /** @type {HTMLElement | null} */
  #term = null;
  #lit = "";

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    stage.append(this.element);
    for (const type of ["pointerover", "focusin"]) {
      stage.addEventListener(type, ({ target }) => this.#explain(target));
    }
    stage.addEventListener("focusout", () => this.#explain(null));
    stage.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || this.#explain(null),
    );
    stage.addEventListener("keydown", ({ key }) => key === "Escape" && this.#explain(null));
  }

  /**
   * After the words have been rewritten.
   * @param {string} lit The term to light while none is pointed at.
   */
  rest(lit) {
    this.#lit = lit;
    if (!this.#term?.isConnected) this.#explain(null);
    if (!this.#term && this.stage.dataset.pointed !== lit) this.stage.dataset.pointed = lit;
  }

  /** @param {EventTarget | null} target */
  #explain(target) {
    const name = (target instanceof HTMLElement && target.dataset.term) || "";
    const term = name in this.meanings ? /** @type {HTMLElement} */ (target) : null;
    if (term === this.#term) return;
    this.#term?.removeAttribute("aria-describedby");
    this.#term = term;
    this.element.hidden = !term;
    this.stage.dataset.pointed = term ? name : this.#lit;
    if (!term) return;
    this.element.textContent = this.meanings[name];
    set(term, { "aria-describedby": this.element.id });
    const [at, stage, own] = [term, this.stage, this.element].map((e) => e.getBoundingClientRect());
    const fitsBelow = at.bottom + own.height + 8 < Math.min(stage.bottom, innerHeight);
    const left = clamp(at.left - stage.left - 20, 0, stage.width - own.width);
    const top = (fitsBelow ? at.bottom + 6 : at.top - own.height - 6) - stage.top;
    this.element.style.translate = `${left}px ${top}px`;
  }
}
