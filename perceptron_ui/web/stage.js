// The stage: it plays the scene that Python computed. Start reading here.

import { bindingsOf } from "./input/bindings.js";
import { html, set, write } from "./dom.js";
import { Editor } from "./input/editor.js";
import { measure } from "./plane/framing.js";
import { listKeys, listenForKeys } from "./input/keys.js";
import { legendOf } from "./plane/legend.js";
import { Notices } from "./panel/notices.js";
import { Neuron } from "./panel/neuron.js";
import { Pane } from "./plane/pane.js";
import { Panel } from "./panel/panel.js";
import { Player } from "./playback/player.js";
import { Presenter } from "./playback/present.js";
import { Run } from "./playback/run.js";
import { saveImage } from "./snapshot.js";
import { Transport } from "./playback/transport.js";
/** @import {Framing} from "./plane/board.js" */
/** @import {Shared} from "./plane/pane.js" */
/** @import {Frame, FrameData, Host, Scene} from "./types.js" */

export class Stage {
  /** Called whenever another frame is on show. */
  onFrame = () => {};
  /** @type {Scene | null} */
  scene = null;
  /** @type {Run[]} */
  #runs = [];
  /** @type {Pane[]} */
  #panes = [];
  /** @type {Frame[]} */
  #frames = [];
  notices = new Notices();
  #title = html("h1");
  #lead = html("p");
  #row = html("div", { class: "panes" });
  #legend = html("p", { class: "legend" });
  #left = html("div", { class: "left" }, this.#row, this.#legend);
  #voice = html("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  #life = new AbortController();

  /**
   * @param {HTMLElement} parent
   * @param {Host | null} host The way to Python, if there is one.
   */
  constructor(parent, host) {
    const player = new Player(
      () => this.#render(),
      () => this.#paint(),
    );
    /** @type {Shared} */
    this.shared = { player, host, editor: null, neuron: null };
    this.panel = new Panel(this.shared);
    this.transport = new Transport(player, {
      present: () => this.presenter.toggle(),
      saveImage: () => saveImage(this.element, `update-${player.step}.png`),
      listKeys: () => this.listKeys(),
    });
    this.element = html(
      "div",
      { class: host ? "stage live" : "stage", "data-testid": "stage" },
      html("div", { class: "lead" }, this.#title, this.#lead, this.notices.element),
      html("div", { class: "main" }, this.#left, this.panel.element),
      this.transport.element,
      this.#voice,
    );
    parent.append(this.element);

    const { signal } = this.#life;
    const { options, present } = this.transport;
    this.presenter = new Presenter(present, signal);
    listenForKeys(() => bindingsOf(this), signal);
    /** @param {PointerEvent} event */
    const closeMenu = (event) => (options.open &&= event.composedPath().includes(options));
    addEventListener("pointerdown", closeMenu, { signal });
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.addEventListener("change", () => this.scene && this.show(this.scene), { signal });
  }

  /**
   * @param {Scene} scene
   * @param {FrameData | null} [frame] Where to go, if not to stay.
   */
  show(scene, frame = null, animate = false) {
    const { shared } = this;
    this.scene = scene;
    this.#runs = scene.runs.map((data) => new Run(data));
    this.#addTools(scene);
    if (frame && shared.neuron) shared.neuron.probe = frame.probe;
    write(this.#title, scene.title);
    write(this.#lead, scene.lead);
    this.#legend.replaceChildren(...legendOf(scene.runs[0]));
    this.element.classList.toggle("several", scene.runs.length > 1);
    this.element.classList.toggle("wide-panel", scene.neuron || scene.card !== "");
    set(this.element, { "data-points": scene.runs[0].points.size });

    shared.player.load(this.#runs);
    this.transport.load(this.#runs, scene.parting);
    this.panel.load(scene);
    this.#loadPanes(scene);
    if (scene.editor) shared.editor?.load(scene.editor, this.#runs[0]);
    if (frame) shared.player.open(frame, animate);
    else this.#render();
  }

  /** @returns {FrameData} */
  get frame() {
    const { step, beat, revisiting, checks, predict } = this.shared.player;
    const probe = this.shared.neuron?.probe ?? [0, 0];
    return { step, beat, revisit: revisiting, checks, predict, probe };
  }

  listKeys() {
    listKeys(this.element, bindingsOf(this));
  }

  destroy() {
    this.#life.abort();
    this.shared.player.stop();
    for (const pane of this.#panes) pane.destroy();
    this.element.remove();
  }

  /** @param {Scene} scene */
  #addTools({ editor, neuron }) {
    const { shared } = this;
    if (editor && shared.host && !shared.editor) {
      shared.editor = new Editor(shared.host);
      this.#left.prepend(shared.editor.element);
    }
    if (neuron) shared.neuron ??= new Neuron(() => this.onFrame());
  }

  /** @param {Scene} scene */
  #loadPanes(scene) {
    for (const pane of this.#panes.splice(this.#runs.length)) pane.destroy();
    while (this.#panes.length < this.#runs.length) {
      const pane = new Pane(this.#panes.length, this.shared);
      this.#panes.push(pane);
      this.#row.append(pane.element);
    }
    this.#runs.forEach((run, i) => this.#panes[i].load(run, this.#framingOf(run, scene)));
  }

  /** @type {(run: Run, scene: Scene) => Framing | null} */
  #framingOf(run, { editor, neuron }) {
    const { digest, dimension } = run.data.points;
    if (dimension !== 2 && dimension !== 3) return null;
    // Runs on the same points share a view and a scale, so that they can be compared.
    const extent = measure(this.#runs.filter((other) => other.data.points.digest === digest));
    if (editor?.editable) return { key: `editor ${editor.origin}`, extent, room: 0 };
    return { key: digest, extent, room: neuron ? 1.4 : null };
  }

  #render() {
    const { player } = this.shared;
    this.#frames = this.#runs.map((run) => run.frame(player));
    set(this.element, { "data-step": player.step, "data-steps": player.steps });
    this.transport.show();
    this.panel.show(this.#frames);
    const several = this.#panes.length > 1;
    if (several) this.#panes.forEach((pane, i) => pane.caption(this.#frames[i]));
    this.#paint();
    if (!player.playing) {
      const captions = several ? [...this.#row.querySelectorAll(".caption p")] : [];
      const words = [...captions.map((line) => line.textContent), this.panel.spoken].join(". ");
      if (this.#voice.textContent !== words) this.#voice.textContent = words;
    }
    this.onFrame();
  }

  #paint() {
    const { progress } = this.shared.player;
    this.element.toggleAttribute("data-moving", progress < 1);
    this.#panes.forEach((pane, i) => pane.paint(this.#frames[i], progress));
  }
}
