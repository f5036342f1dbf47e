// A slider on a log scale, with a field for the exact value.

import { html, set } from "../dom.js";
import { NumberField } from "./number-field.js";
import { newGesture } from "./pointer.js";
/** @import {Host} from "../stage-types.js" */
/** @import {Slider} from "../types.js" */

/** Fine enough to feel smooth, and coarse enough that stops differ when rounded to two digits. */
const STOPS_PER_DECADE = 24;

export class LogSlider {
  #slider = html("input", { type: "range", class: "log-slider" });
  #gesture = newGesture();
  #isHeld = false;

  /**
   * @param {Slider} slider
   * @param {Host | null} host
   */
  constructor({ name, label, limits }, host) {
    this.host = host;
    /** @type {(value: number | null, gesture: number) => void} */
    const send = (value, gesture) =>
      host?.send({ type: "Slid", slider: name, value: Number(value), gesture });
    const slider = this.#slider;
    const field = new NumberField(send).describe(label, limits);
    this.field = field;
    slider.ariaLabel = label;
    slider.disabled = field.input.disabled = !host;
    const children = [html("span", {}, label), slider, field.input, field.cause];
    this.element = html("div", { class: "slider-row" }, ...children);

    slider.oninput = () => {
      const value = Number((10 ** (slider.valueAsNumber / STOPS_PER_DECADE)).toPrecision(2));
      slider.ariaValueText = String(value);
      send(value, this.#gesture);
      field.show(value);
      field.restore();
    };
    slider.onpointerdown = () => (this.#isHeld = true);
    slider.onpointerup = slider.onpointercancel = () => (this.#isHeld = false);
    slider.onchange = () => (this.#gesture = newGesture());
  }

  /** @param {Slider} slider */
  show({ value, low, high }) {
    // A reply to an earlier move must not pull the thumb back.
    if (this.#isHeld || this.host?.pending().some(({ type }) => type === "Slid")) return;
    set(this.#slider, { min: low * STOPS_PER_DECADE, max: high * STOPS_PER_DECADE });
    this.#slider.value = String(Math.round(Math.max(Math.log10(value), low) * STOPS_PER_DECADE));
    const rounded = Number(value.toPrecision(6));
    this.#slider.ariaValueText = String(rounded);
    this.field.show(rounded);
  }
}
