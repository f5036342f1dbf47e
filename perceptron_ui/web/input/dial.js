// A slider on a log scale, with a field for the exact value.

import { html, set } from "../dom.js";
import { newGesture } from "./pointer.js";
/** @import {Dial, Host} from "../types.js" */

/** Fine enough to feel smooth, and coarse enough for each stop to have its own two digits. */
const STOPS_A_DECADE = 24;

export class DialControl {
  #slider = html("input", { type: "range", class: "dial" });
  #field = html("input", { type: "number", min: 0, step: "any", class: "dial" });
  #gesture = newGesture();
  #isHeld = false;
  #isTyping = false;
  #shown = "";

  /**
   * @param {Dial} dial
   * @param {Host | null} host
   */
  constructor({ name, label }, host) {
    this.host = host;
    const [slider, field] = [this.#slider, this.#field];
    for (const input of [slider, field])
      Object.assign(input, { ariaLabel: label, disabled: !host });
    this.element = html("div", { class: "dial-row" }, html("span", {}, label), slider, field);
    /** @param {number} value */
    const send = (value) => host?.send({ type: "Slid", dial: name, value, gesture: this.#gesture });

    slider.oninput = () => {
      const value = Number((10 ** (slider.valueAsNumber / STOPS_A_DECADE)).toPrecision(2));
      field.value = slider.ariaValueText = String(value);
      send(value);
    };
    slider.onpointerdown = () => (this.#isHeld = true);
    slider.onpointerup = slider.onpointercancel = () => (this.#isHeld = false);
    slider.onchange = () => (this.#gesture = newGesture());
    field.oninput = () => (this.#isTyping = true);
    field.onblur = () => (this.#isTyping = false);
    field.onchange = () => {
      this.#isTyping = false;
      if (Number.isFinite(field.valueAsNumber)) send(field.valueAsNumber);
      else field.value = this.#shown;
      this.#gesture = newGesture();
    };
  }

  /** @param {Dial} dial */
  show({ value, low, high }) {
    // A reply to an earlier move must not pull the thumb back, or wipe out what is being typed.
    if (this.#isHeld || this.#isTyping) return;
    if (this.host?.pending().some(({ type }) => type === "Slid")) return;
    set(this.#slider, { min: low * STOPS_A_DECADE, max: high * STOPS_A_DECADE });
    this.#slider.value = String(Math.round(Math.max(Math.log10(value), low) * STOPS_A_DECADE));
    this.#shown = String(Number(value.toPrecision(6)));
    this.#field.value = this.#slider.ariaValueText = this.#shown;
  }
}
