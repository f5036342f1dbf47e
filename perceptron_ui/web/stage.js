// The stage: it plays the scene that Python computed. Start reading here.

import { bindingsOf } from "./bindings.js";
import { html, set, write } from "./dom.js";
import { Editor } from "./editor.js";
import { measure } from "./framing.js";
import { listKeys, listenForKeys } from "./keys.js";
import { legendOf } from "./legend.js";
import { Neuron } from "./neuron.js";
import { Pane } from "./pane.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { Presenter } from "./present.js";
import { Run } from "./run.js";
import { saveImage } from "./snapshot.js";
import { Transport } from "./transport.js";
/** @import {Framing} from "./board.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Shared} from "./pane.js" */
/** @import {Frame, Scene} from "./types.js" */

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
  #lead = html("div", { class: "lead" });
  #row = html("div", { class: "panes" });
  #legend = html("p", { class: "legend" });
  #left = html("div", { class: "left" }, this.#row, this.#legend);
  #voice = html("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  #life = new AbortController();

  /**
   * @param {HTMLElement} parent
   * @param {Outbox | null} outbox The way to Python, if there is one.
   */
  constructor(parent, outbox) {
    const player = new Player(
      () => this.#render(),
      () => this.#paint(),
    );
    /** @type {Shared} */
    this.shared = { player, outbox, editor: null, neuron: null, mostPicks: 0 };
    this.panel = new Panel(this.shared);
    this.transport = new Transport(player, {
      present: () => this.presenter.toggle(),
      saveImage: () => saveImage(this.element, `update-${player.step}.png`),
      listKeys: () => this.listKeys(),
    });
    this.element = html(
      "div",
      { class: "stage", "data-testid": "stage" },
      this.#lead,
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
   * @param {boolean} [reopen] Go to the scene's opening frame even if its runs are the same.
   */
  show(scene, reopen = false) {
    const { shared } = this;
    const fresh = reopen || scene.id !== this.scene?.id;
    this.scene = scene;
    this.#runs = scene.runs.map((data) => new Run(data));
    this.#addTools(scene);
    write(this.#lead, `<h1>${scene.title}</h1><p>${scene.lead}</p>`);
    this.#legend.replaceChildren(...legendOf(scene.runs[0]));
    this.element.classList.toggle("several", scene.runs.length > 1);
    this.element.classList.toggle("wide-panel", scene.neuron || scene.card !== "");
    this.element.classList.toggle("peek", scene.server?.peek ?? false);
    this.element.classList.toggle("live", scene.server !== null);
    set(this.element, { "data-points": scene.runs[0].size, "data-scene": scene.id });

    shared.player.load(this.#runs);
    this.transport.load(this.#runs, scene.parting);
    this.panel.load(scene);
    this.#loadPanes(scene);
    if (scene.editor) shared.editor?.load(scene.editor, this.#runs[0]);
    if (fresh) shared.player.open(scene.opening);
    else this.#render();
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
  #addTools({ editor, neuron, server, opening }) {
    const { shared } = this;
    shared.mostPicks = server?.mostPicks ?? 0;
    if (editor && shared.outbox && !shared.editor) {
      shared.editor = new Editor(shared.outbox);
      this.#left.prepend(shared.editor.element);
    }
    if (neuron && !shared.neuron) {
      shared.neuron = new Neuron(() => this.onFrame());
      shared.neuron.probe = opening.probe ?? shared.neuron.probe;
    }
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
    const { data, dimension } = run.data;
    if (dimension !== 2 && dimension !== 3) return null;
    // Runs on the same points share a view and a scale, so that they can be compared.
    const extent = measure(this.#runs.filter((other) => other.data.data === data));
    if (editor?.editable) return { key: `editor ${editor.view}`, extent, room: 0 };
    return { key: data, extent, room: neuron ? 1.4 : null };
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
