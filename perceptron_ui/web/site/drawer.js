// On a narrow screen, the site's settings open in a drawer over the stage.

/** @param {string} selector */
const select = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export function listenToDrawer() {
  const [toggle, main] = [select("#settings"), select("main")];
  /** @param {boolean} isOpen */
  const open = (isOpen) => {
    toggle.ariaExpanded = String(document.body.classList.toggle("setting", isOpen));
    // The stage under the drawer must take neither the focus nor the tap that closes the drawer.
    main.inert = isOpen;
  };
  toggle.onclick = () => open(!main.inert);
  addEventListener("click", (event) => {
    const isInside = [toggle, select("aside")].some((e) => event.composedPath().includes(e));
    if (main.inert && event.isTrusted && !isInside) open(false);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !main.inert || document.querySelector("dialog")) return;
    open(false);
    toggle.focus();
  });
  addEventListener("resize", () => toggle.offsetParent || open(false));
}
