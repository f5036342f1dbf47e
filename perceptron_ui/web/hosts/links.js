// A link to a position. Python writes the settings and the points, and the position is added here.

/** @import {LinkData, Position} from "../types.js" */

/** @type {(position: Position, hasProbe: boolean) => string[]} */
export function parametersOf({ step, probe, ...rest }, hasProbe) {
  return [
    `step=${step}`,
    ...Object.entries(rest).flatMap(([name, value]) => (value ? `${name}=${Number(value)}` : [])),
    ...(hasProbe ? [`probe=${probe}`] : []),
  ];
}

/** @type {(link: LinkData, position: Position, hasProbe: boolean, more?: string[]) => string} */
export function linkTo({ path, query, fragment }, position, hasProbe, more = []) {
  const [version, ...settings] = query.split("&");
  const parameters = [version, ...parametersOf(position, hasProbe), ...settings, ...more];
  return `./${path}?${parameters.join("&")}${fragment && "#"}${fragment}`;
}

/**
 * Read a position from a query, where there is no Python to do it. Null if the query holds anything
 * but a valid position and the version.
 * @type {(query: string, usual: Position) => Position | null}
 */
export function positionIn(query, usual) {
  /** @type {Record<string, number | boolean | number[]>} */
  const position = { ...usual };
  for (const [name, text] of new URLSearchParams(query)) {
    const kind = Object.hasOwn(usual, name) ? typeof position[name] : "";
    if (kind === "number" && /^(\d{1,6}|1000000)$/.test(text)) position[name] = Number(text);
    else if (kind === "boolean" && /^[01]$/.test(text)) position[name] = text === "1";
    else if (name === "probe" && /^-?\d\d?(\.\d+)?,-?\d\d?(\.\d+)?$/.test(text)) {
      position[name] = text.split(",").map(Number);
    } else if (`${name}=${text}` !== "v=2") return null;
  }
  return /** @type {Position} */ (position);
}
