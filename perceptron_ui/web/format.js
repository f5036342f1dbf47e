// Numbers as a person would write them, and the filling of a story's fields with them.

/** @import {Frame} from "./stage-types.js" */
/** @import {Vector} from "./types.js" */

export const LONGEST_VECTOR = 4;

/**
 * The value to show, and whether it is exact. Whole numbers below 1e9 and numbers of up to six
 * digits stay as they are. Others are rounded to four digits, or to a whole number from 1,000 up.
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

/**
 * A count with commas between thousands. This avoids Intl, whose start-up takes a fifth of the time
 * to the first picture.
 * @param {number} count
 */
export const formatCount = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * Whole degrees, or as many decimals as it takes to tell an angle from `other`, 0°, 90° and 180°.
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
 * Put the numbers into a story. {=} is ≈ if a number on either side of it was rounded.
 * {x.0} is the first entry of x, and {+b} is b with its sign as an operator. {~a} has at most four
 * digits, even if six would be exact, so that two numbers written so are never out of order.
 * @param {string} template
 * @param {Frame["values"]} values
 */
export function fill(template, values) {
  const statements = template.split(/(?=<p[ >]|<text|<br|[,.:≥≤] )/).map((statement) => {
    const sides = statement.split("{=}").map((side) => fillSide(side, values));
    const sign = (/** @type {number} */ at) => (sides[at - 1].exact && sides[at].exact ? "=" : "≈");
    return sides.map(({ text }, at) => (at ? sign(at) + text : text)).join("");
  });
  return statements.join("");
}

/** @type {(side: string, values: Frame["values"]) => {text: string, exact: boolean}} */
function fillSide(side, values) {
  let exact = true;
  const text = side.replace(/\{([+~]?)(\w+)\.?(\d?)\}/g, (_, style, name, at) => {
    const value = at ? /** @type {Vector} */ (values[name])[at] : values[name];
    if (typeof value === "string") return value;
    if (![value].flat().slice(0, LONGEST_VECTOR).every(isExact)) exact = false;
    if (typeof value !== "number") return formatVector(value);
    if (style === "+") return `${value < 0 ? "−" : "+"} ${format(Math.abs(value))}`;
    if (style !== "~") return format(value);
    const short = Number(value.toPrecision(4));
    if (short !== Number(value.toPrecision(13))) exact = false;
    return format(short);
  });
  return { text, exact };
}
