// Reading typed numbers, and stepping them with the arrow keys.

import { format, formatCount } from "../format.js";
/** @import {Limits} from "../types.js" */

const PLAIN = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/;
/** Thousands, and then perhaps decimals after another mark: 1 000, 1,000.5 or 1.000,5. */
const GROUPED = /^([-+]?[1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const ONE_MARK = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

/** @type {Limits} */
export const ANY_NUMBER = { low: -1e100, high: 1e100, isWhole: false, step: 1 };

/**
 * The number, or else the end of a sentence that says why the text is refused.
 * @type {(text: string, limits?: Limits) => number | string}
 */
export function readNumber(text, { low, high, isWhole } = ANY_NUMBER) {
  const pieces = tidy(text).split("/");
  // Where decimals are allowed, 1.500 has a decimal point. But 1,500 is ambiguous.
  const doubtful = pieces.find((piece) => ONE_MARK.test(piece) && piece.includes(","));
  if (doubtful && !isWhole) {
    const [decimal, thousands] = [".", ""].map((mark) => Number(doubtful.replace(",", mark)));
    return `could be ${written(decimal)} or ${written(thousands)}: type one of those`;
  }
  const [top, bottom = 1, ...more] = pieces.map((piece) => valueOf(piece, isWhole));
  const value = more.length || !bottom ? NaN : top / bottom + 0;
  if (Number.isNaN(value) && !isWhole) return "must be a number, such as 0.5 or 1/2";
  if (low <= value && value <= high && (!isWhole || Number.isInteger(value))) return value;
  return `must be a ${isWhole ? "whole " : ""}number from ${written(low)} to ${written(high)}`;
}

/**
 * The next value up (1) or down (−1): 0.3 → 0.4, 0.35 → 0.36, 2 → 2.1, 25 → 26.
 * @type {(value: number, way: number, limits: Limits) => number}
 */
export function stepped(value, way, { low, high, isWhole }) {
  const decade = value ? Number(value.toExponential().split("e")[1]) : 0;
  const hasOneDigit = decade < 0 && !value.toExponential().includes(".");
  let step = isWhole ? 1 : Number(`1e${hasOneDigit ? decade : decade - 1}`);
  if (!isWhole && low > 0 && value + way * step <= 0) step /= 10; // 0.1 → 0.09
  return Math.min(Math.max(Number((value + way * step).toPrecision(14)), low), high);
}

/** @param {string} text In plain characters, with no spaces beside a sign or a slash. */
const tidy = (text) =>
  text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, " ") // or 1½ would become 11/2
    .replace(/[²³¹⁰-₎]/g, "?") // or 10² would become 102
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace("⁄", "/")
    .replace(/ *([-+/]) */g, "$1")
    .trim();

/** @type {(text: string, isWhole: boolean) => number} */
function valueOf(text, isWhole) {
  const grouped = isWhole || !ONE_MARK.test(text) ? text.match(GROUPED) : null;
  if (grouped) return Number(`${grouped[1].replaceAll(grouped[2], "")}.${grouped[3] ?? 0}`);
  return PLAIN.test(text) ? Number(text.replace(",", ".")) : NaN;
}

/** @param {number} value */
function written(value) {
  const isLong = Number.isInteger(value) && Math.abs(value) >= 1e4 && Math.abs(value) < 1e10;
  return isLong ? formatCount(value).replace("-", "−") : format(value);
}
