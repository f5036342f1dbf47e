// A link to a frame. Python writes the settings and the points; the frame is added here.

/** @import {FrameData, LinkData} from "../types.js" */

/** @type {(link: LinkData, frame: FrameData, hasProbe: boolean, more?: string[]) => string} */
export function linkTo({ path, query, fragment }, frame, hasProbe, more = []) {
  const { step, probe, ...rest } = frame;
  const [version, ...settings] = query.split("&");
  const parts = [
    version,
    `step=${step}`,
    ...Object.entries(rest).flatMap(([name, value]) => (value ? `${name}=${Number(value)}` : [])),
    ...(hasProbe ? [`probe=${probe}`] : []),
    ...settings,
    ...more,
  ];
  return `./${path}?${parts.join("&")}${fragment && "#"}${fragment}`;
}
