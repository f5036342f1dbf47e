// A copy of an element, with its computed styles written out so that it looks the same anywhere.
// Inside an image, it has neither the window's size nor the page's style sheets and fonts.

import { html } from "./dom.js";

/**
 * The only properties that are copied within an SVG. Its geometry is in attributes, which a copied
 * style would override.
 */
const PAINT =
  /^(fill|stroke|font|text-|marker|stop-|clip-|color$|opacity|display|visibility|filter|paint-order|vector-effect|dominant-baseline|baseline-shift|mix-blend-mode|translate|rotate|scale)/;

export class Replica {
  /** @type {Map<string, string>} The class of each distinct style. */
  #classes = new Map();

  /**
   * @param {string} unseen A selector for elements that are hidden in the copy, but keep their
   *   room.
   */
  constructor(unseen) {
    this.unseen = unseen;
  }

  /** The style sheet for all that has been copied. */
  get css() {
    return [...this.#classes].map(([rule, name]) => `.${name}${rule}`).join("\n");
  }

  /** @type {(node: Node) => Node | string} */
  of(node) {
    if (!(node instanceof Element)) return node.cloneNode();
    const style = getComputedStyle(node);
    if (style.display === "none" && !(node instanceof SVGDefsElement)) return "";
    const copy =
      node instanceof HTMLCanvasElement
        ? html("img", { src: node.toDataURL(), decoding: "sync", alt: "" })
        : /** @type {Element} */ (node.cloneNode());
    const isDrawn = node instanceof SVGElement && node.ownerSVGElement !== null;
    const unseen = node.closest(this.unseen) ? "visibility:hidden;" : "";
    const own = isDrawn
      ? declarations(style, PAINT)
      : declarations(style) + keptInShape(node, style);
    const rules = [`{${own}${unseen}}`];
    for (const pseudo of isDrawn ? [] : ["::before", "::after"]) {
      const extra = getComputedStyle(node, pseudo);
      if (!["none", "normal"].includes(extra.content))
        rules.push(`${pseudo}{${declarations(extra)}${unseen}}`);
    }
    if (!isDrawn) copy.removeAttribute("style"); // it may name variables, which are not copied
    copy.setAttribute("class", rules.map((rule) => this.#classOf(rule)).join(" "));
    copy.append(...[...node.childNodes].map((child) => this.of(child)));
    return copy;
  }

  /** @param {string} rule */
  #classOf(rule) {
    if (!this.#classes.has(rule)) this.#classes.set(rule, `c${this.#classes.size}`);
    return this.#classes.get(rule);
  }
}

/** @type {(style: CSSStyleDeclaration, wanted?: RegExp) => string} */
const declarations = (style, wanted = /^(?!--)/) =>
  [...style]
    .filter((name) => wanted.test(name))
    .map((name) => `${name}:${style.getPropertyValue(name)};`)
    .join("");

/**
 * Extra declarations for a copy. Text is slightly wider in an image, and that must not break a line
 * or bring a scroll bar.
 * @type {(element: Element, style: CSSStyleDeclaration) => string}
 */
function keptInShape(element, style) {
  const inside =
    element.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  const isOneLine = inside > 0 && inside < 1.9 * parseFloat(style.fontSize);
  const isOneRun = style.display === "inline" && element.getClientRects().length === 1;
  const nowrap = (isOneLine || isOneRun) && style.whiteSpace === "normal";
  return `${nowrap ? "white-space:nowrap;" : ""}${/auto|scroll/.test(style.overflow) ? "overflow:hidden;" : ""}`;
}

/**
 * The page's `@font-face` rules for these families, each with its file inside.
 * @param {string} families
 */
export async function embeddedFonts(families) {
  const plain = (/** @type {string} */ name) => name.replace(/["']/g, "").trim();
  const wanted = families.split(",").map(plain);
  const faces = [...document.styleSheets]
    .flatMap(rulesOf)
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter((rule) => wanted.includes(plain(rule.style.getPropertyValue("font-family"))));
  // If a font's file cannot be fetched, as when the server is down, the text uses the next family.
  return (await Promise.all(faces.map((face) => embed(face).catch(() => "")))).join("\n");
}

/** @param {CSSStyleSheet} sheet */
function rulesOf(sheet) {
  try {
    return [...sheet.cssRules];
  } catch {
    return []; // another origin's, such as an extension's
  }
}

/** @param {CSSFontFaceRule} face */
async function embed({ cssText, parentStyleSheet }) {
  const [source, path] = cssText.match(/url\("?(.*?)"?\)/) ?? ["", ""];
  if (!source) return cssText; // a locally installed font
  const address = new URL(path, parentStyleSheet?.href ?? document.baseURI);
  const reply = await fetch(address, { cache: "force-cache", signal: AbortSignal.timeout(3000) });
  const reader = new FileReader();
  reader.readAsDataURL(await reply.blob());
  await new Promise((done) => (reader.onloadend = done));
  return cssText.replace(source, `url("${reader.result}")`);
}
