// Save the frame on show, without its controls, as a PNG for slides.

import { html, svg } from "./dom.js";

const SHARPNESS = 2;

/** @type {(stage: HTMLElement, name: string) => Promise<void>} */
export async function saveImage(stage, name) {
  const content = /** @type {HTMLElement} */ (stage.querySelector(".main"));
  const copy = /** @type {HTMLElement} */ (content.cloneNode(true));
  const canvases = content.querySelectorAll("canvas");
  copy.querySelectorAll("canvas").forEach((blank, i) => {
    blank.replaceWith(html("img", { class: "layer", src: canvases[i].toDataURL() }));
  });

  const { colorScheme, fontSize, backgroundColor } = getComputedStyle(stage);
  const padding = 16;
  const [width, height] = [content.offsetWidth, content.offsetHeight].map((px) => px + 2 * padding);
  const style = `width:${width}px;height:${height}px;padding:${padding}px;font-size:${fontSize};
    color-scheme:${colorScheme};background:${backgroundColor}`;
  const frame = html("div", { class: `${stage.className} snapshot`, style }, copy);
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const css = rules.map((rule) => rule.cssText).filter((text) => text.includes(".stage"));
  const page = svg("foreignObject", { width, height }, html("style", {}, ...css), frame);
  const source = new XMLSerializer().serializeToString(svg("svg", { width, height }, page));

  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = html("canvas", { width: SHARPNESS * width, height: SHARPNESS * height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  html("a", { href: canvas.toDataURL(), download: name }).click();
}
