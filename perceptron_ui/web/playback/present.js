// Present: the stage alone, filling the screen. The style sheet does the work.

/** How long the controls stay after the pointer has moved. */
const CONTROLS_MS = 2500;

export class Presenter {
  /**
   * @param {HTMLElement} button
   * @param {AbortSignal} signal
   */
  constructor(button, signal) {
    this.button = button;
    const leave = () => this.set(false);
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), {
      signal,
    });
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !document.querySelector("dialog") && leave(),
      { signal },
    );
    signal.addEventListener("abort", leave);
    let timer = 0;
    const showControls = () => {
      const { classList } = document.documentElement;
      if (!classList.contains("presenting")) return;
      classList.add("stirred");
      clearTimeout(timer);
      timer = setTimeout(() => classList.remove("stirred"), CONTROLS_MS);
    };
    for (const type of ["pointermove", "pointerup"])
      addEventListener(type, showControls, { signal });
  }

  toggle() {
    this.set(!document.documentElement.classList.contains("presenting"));
  }

  /** @param {boolean} on */
  set(on) {
    document.documentElement.classList.toggle("presenting", on);
    this.button.ariaPressed = String(on);
    // A browser may refuse the full screen, and then the stage just fills the window.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }
}
