// Numbers as a person would write them, and the filling of stories.

/** @import {Frame, Vector} from "./types.js" */

export const LONGEST_VECTOR = 4;

/**
 * Up to six digits if that is all there are; otherwise rounded.
 * @param {number} value
 */
function rounded(value) {
  if (Number.isInteger(value) && Math.abs(value) < 1e9) return { value, exact: true };
  const short = Number(value.toPrecision(6));
  if (short === Number(value.toPrecision(13))) return { value: short, exact: true };
  const large = Math.abs(value) >= 1e3 && Math.abs(value) < 1e9;
  return { value: large ? Math.round(value) : Number(value.toPrecision(4)), exact: false };
}

/** @param {number} value Is it shown with all its digits? */
export const isExact = (value) => rounded(value).exact;

/** @param {number} number */
export function format(number) {
  const { value } = rounded(number);
  const extreme = value !== 0 && (Math.abs(value) >= 1e9 || Math.abs(value) < 1e-4);
  return (extreme ? value.toExponential() : String(value)).replace("+", "").replaceAll("-", "−");
}

/** @param {Vector} vector */
function formatVector(vector) {
  const shown = vector.slice(0, LONGEST_VECTOR).map(format);
  return `(${[...shown, ...(vector.length > LONGEST_VECTOR ? ["…"] : [])].join(", ")})`;
}

/** @param {number} count Without Intl, which takes a fifth of the first picture's time to start. */
export const formatCount = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * Whole degrees, or as many decimals as it takes to tell an angle from `other` and from 90°.
 * @param {number} angle
 * @param {number} other
 */
export function formatAngle(angle, other) {
  const rivals = [other, 0, 90, 180].filter((rival) => Math.abs(rival - angle) > 1e-9);
  let places = 0;
  while (places < 9 && rivals.some((rival) => rival.toFixed(places) === angle.toFixed(places))) {
    places += 1;
  }
  return `${Number(angle.toFixed(places))}°`;
}

/**
 * Put the numbers into a story. {=} is ≈ on a line where one of them was rounded.
 * {x.0} is the first entry of x, and {+b} is b with its sign as an operator.
 * @param {string} template
 * @param {Frame["values"]} values
 */
export function fill(template, values) {
  const lines = template.split(/(?=<p[ >]|<text)/).map((line) => {
    let exact = true;
    const filled = line.replace(/\{(\+?)(\w+)\.?(\d?)\}/g, (_, signed, name, at) => {
      const value = at ? /** @type {Vector} */ (values[name])[at] : values[name];
      if (typeof value === "string") return value;
      exact &&= [value].flat().every(isExact);
      if (typeof value !== "number") return formatVector(value);
      return signed ? `${value < 0 ? "−" : "+"} ${format(Math.abs(value))}` : format(value);
    });
    return filled.replaceAll("{=}", exact ? "=" : "≈");
  });
  return lines.join("");
}
