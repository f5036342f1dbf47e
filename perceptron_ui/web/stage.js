// The stage: it plays the scene that Python computed. Start reading here.

import { AFTER_PAINT_MS, html, set, write } from "./dom.js";
import { bindingsOf } from "./input/bindings.js";
import { Editor } from "./input/editor.js";
import { listenForFiles } from "./input/files.js";
import { listKeys, listenForKeys } from "./input/keys.js";
import { floats } from "./packed.js";
import { Neuron } from "./panel/neuron.js";
import { Notices } from "./panel/notices.js";
import { Panel } from "./panel/panel.js";
import { Turn } from "./panel/turn.js";
import { Terms } from "./panel/terms.js";
import { ExplorerFigure } from "./plane/explorer.js";
import { FlipbookFigure } from "./plane/flipbook.js";
import { LayersFigure } from "./plane/layers.js";
import { Legend } from "./plane/legend.js";
import { Planes } from "./plane/planes.js";
import { SqueezeFigure } from "./plane/squeeze.js";
import { Course } from "./playback/course.js";
import { Player } from "./playback/player.js";
import { Presenter } from "./playback/present.js";
import { Run } from "./playback/run.js";
import { Script } from "./playback/script.js";
import { Transport } from "./playback/transport.js";
import { saveImage } from "./snapshot.js";
/** @import {Shared} from "./plane/pane.js" */
/** @import {Frame, FrameData, Host, Lesson, Scene} from "./types.js" */

/**
 * The picture of a scene.
 * @typedef {object} Figure
 * @property {HTMLElement} element
 * @property {HTMLElement} [aside] A diagram for the panel.
 * @property {(scene: Scene, runs: Run[]) => void} load
 * @property {(frames: Frame[], progress: number) => void} paint One frame for each run.
 * @property {() => void} destroy
 */

/** @type {(scene: Scene) => new (shared: Shared) => Figure} */
function figureFor({ squeeze, network, explorer }) {
  if (squeeze) return SqueezeFigure;
  if (network) return LayersFigure;
  if (explorer) return explorer.flips ? FlipbookFigure : ExplorerFigure;
  return Planes;
}

export class Stage {
  /** Called whenever another frame is on show. */
  onFrame = () => {};
  /** @type {Scene | null} */
  scene = null;
  /** @type {Course | null} */
  course = null;
  notices = new Notices(() => this.#takeFocus());
  /** @type {Run[]} */
  #runs = [];
  /** @type {[string, Float64Array][]} */
  #series = [];
  /** @type {Figure | null} */
  #figure = null;
  /** @type {{each: Frame[], lead: Frame} | null} Each run's frame, and that of the words. */
  #frames = null;
  #title = html("h1");
  #lead = html("p");
  #legend = new Legend();
  #left = html("div", { class: "left" });
  #voice = html("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  #speaking = 0;
  #isHeld = false;
  #life = new AbortController();

  /**
   * @param {HTMLElement} parent
   * @param {Host | null} host The way to Python, if there is one.
   */
  constructor(parent, host) {
    const player = new Player(
      () => this.#render(),
      () => this.#paint(),
      () => Boolean(host?.pending().some(({ type }) => type === "Operated" || type === "Slid")),
    );
    /** @type {Shared} */
    this.shared = { player, host, editor: null, neuron: null };
    this.turn = new Turn(player);
    this.panel = new Panel(this.shared, this.turn);
    this.transport = new Transport(player, {
      present: () => this.presenter.toggle(),
      saveImage: () => {
        player.finishTween();
        saveImage(
          this.element,
          `${this.course ? `scene-${this.course.index}` : `update-${player.step}`}.png`,
        );
      },
      listKeys: () => this.listKeys(),
    });
    this.element = html(
      "div",
      { class: host ? "stage live" : "stage", "data-testid": "stage", tabindex: -1 },
      html("div", { class: "lead" }, this.#title, this.#lead, this.notices.element),
      html(
        "div",
        { class: "main" },
        this.panel.headline,
        this.#left,
        this.panel.element,
        this.#legend.element,
      ),
      this.transport.element,
      this.#voice,
    );
    this.terms = new Terms(this.element);
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.opens) host?.open(target.dataset.opens);
    });
    parent.append(this.element);

    const { signal } = this.#life;
    const { options, present } = this.transport;
    this.presenter = new Presenter(present, signal);
    listenForKeys(
      () => bindingsOf(this).filter(({ keys }) => !this.#isHeld || keys[0] === "ctrl+z"),
      signal,
    );
    /** @param {PointerEvent} event */
    const closeMenu = (event) => (options.open &&= event.composedPath().includes(options));
    addEventListener("pointerdown", closeMenu, { signal });
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.addEventListener("change", () => this.scene && this.#showScene(this.scene, null, false), {
      signal,
    });
  }

  /**
   * @param {Scene | Lesson} shown
   * @param {FrameData | null} [frame] Where to go, if not to stay.
   */
  show(shown, frame = null, animate = false) {
    if (!("scenes" in shown)) return this.#showScene(shown, frame, animate);
    if (!this.course) {
      this.course = this.shared.player.course = new Course(shown, (scene, beat, moves) => {
        const opening = { ...this.frame, step: 0, beat, predict: false };
        this.#showScene({ ...scene, terms: shown.terms }, opening, moves);
      });
      this.element.classList.add("lesson");
      this.transport.teach(this.course.element, this.shared.host);
    }
    const { scene, beat } = frame ?? this.frame;
    this.course.go(scene, Math.max(beat, 0));
  }

  /** Does the visitor's own probe belong in a link? */
  get hasProbe() {
    return Boolean(this.shared.neuron) && !this.course;
  }

  /** @type {(scene: Scene, frame: FrameData | null, animate: boolean) => void} */
  #showScene(scene, frame, animate) {
    const { shared } = this;
    const [hadNeuron, isFirst, hadFocus] = [shared.neuron, !this.scene, this.#hasFocus];
    this.scene = scene;
    this.#runs = scene.runs.map((data) => new Run(data));
    this.#series = Object.entries(scene.series).map(([name, values]) => [name, floats(values)]);
    this.#addTools(scene);
    if (frame && shared.neuron) shared.neuron.probe = frame.probe;
    write(this.#title, scene.title);
    write(this.#lead, scene.lead);
    this.terms.meanings = scene.terms;
    this.#legend.load(scene);
    const Figure = figureFor(scene);
    this.element.classList.toggle("several", Figure === Planes && scene.runs.length > 1);
    this.element.classList.toggle("exploring", scene.explorer !== null);
    set(this.element, { "data-points": scene.runs[0].points.size });

    shared.player.script = new Script(scene, this.#runs);
    this.transport.load(this.#runs, scene.parting);
    this.panel.load(scene);
    this.turn.load(scene, this.#runs);
    if (this.#figure?.constructor !== Figure || hadNeuron !== shared.neuron) {
      this.#figure?.destroy();
      this.#figure = new Figure(shared);
      this.#left.append(this.#figure.element);
      this.panel.aside.replaceChildren(this.#figure.aside ?? shared.neuron?.element ?? "");
    }
    this.#figure.load(scene, this.#runs);
    if (scene.editor) shared.editor?.load(scene.editor, this.#runs[0]);
    if (frame) shared.player.open(frame, animate);
    else this.#render();
    // Letter keys need the focus on the stage. But a frame must not take it from the page around it.
    const isFree = window === top && !document.activeElement?.closest(".form");
    if ((isFirst && isFree) || (hadFocus && !this.#hasFocus)) this.#takeFocus();
  }

  /** @param {boolean} isHeld While a field holds a refused value, the run cannot be worked. */
  hold(isHeld) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    const { player } = this.shared;
    if (isHeld && player.playing) player.togglePlay();
    for (const part of this.element.querySelectorAll(
      ".panes, .transport, .turn, .panel > .offers",
    )) {
      part.toggleAttribute("inert", isHeld);
    }
  }

  get #hasFocus() {
    const focused = document.activeElement;
    return this.element.contains(focused) && !focused?.closest("[hidden]");
  }

  #takeFocus() {
    this.element.focus({ preventScroll: true });
  }

  /** @returns {FrameData} */
  get frame() {
    const { step, beat, pocket, checks, predict } = this.shared.player;
    const [scene, probe] = [this.course?.index ?? 0, this.shared.neuron?.probe ?? [0, 0]];
    return { scene, step, beat, pocket, checks, predict, probe };
  }

  listKeys() {
    listKeys(this.element, bindingsOf(this));
  }

  destroy() {
    this.#life.abort();
    this.shared.editor?.table.destroy();
    this.shared.player.stop();
    this.#figure?.destroy();
    this.element.remove();
  }

  /** @param {Scene} scene */
  #addTools({ editor, neuron }) {
    const { shared } = this;
    if (editor && shared.host && !shared.editor) {
      shared.editor = new Editor(shared.host);
      this.#left.prepend(shared.editor.element);
      this.panel.element.prepend(shared.editor.table.element);
      listenForFiles(shared.host.sendFile, this.#life.signal);
    }
    shared.neuron = neuron ? (shared.neuron ?? new Neuron(() => this.onFrame())) : null;
  }

  #render() {
    const { player } = this.shared;
    const { moment, script } = player;
    const hadFocus = this.#hasFocus;
    const each = this.#runs.map((run) => run.frame(moment, run === script.solo));
    this.turn.show(each);
    const asked = each.find(({ kind }) => kind === "ask");
    const flipped = this.scene?.explorer?.flips ? each[moment.card?.dial?.[1] ?? 0] : null;
    const longest =
      flipped ?? asked ?? each.reduce((a, b) => (b.state > a.state || a.kind === "rest" ? b : a));
    const extra = this.#series.map(([name, values]) => [name, values[longest.state]]);
    const lead = {
      ...longest,
      story: moment.card?.story ?? this.#storyOf(longest, this.#runs[each.indexOf(longest)]),
      values: { ...longest.values, ...Object.fromEntries(extra) },
    };
    this.#frames = { each, lead };
    set(this.element, {
      "data-step": player.step,
      "data-steps": script.steps,
      "data-frame": moment.card ? "card" : lead.kind,
    });
    this.element.classList.toggle("predicting", player.predict && !player.atEnd);
    this.transport.show(lead.state, moment.card);
    this.panel.show(lead, moment.card);
    this.#legend.show(lead);
    this.terms.rest(moment.card?.lit ?? "");
    if (this.course) {
      const { index, count } = this.course;
      set(this.element, { "data-scene": index, "data-scenes": count, "data-beat": player.beat });
      this.element.style.setProperty("--done", `${(100 * (index + 1)) / count}%`);
    }
    this.#paint();
    // The button that was pressed, such as an answer, may have gone with its frame.
    if (hadFocus && !this.#hasFocus) {
      this.transport.buttons.next.focus({ preventScroll: true });
      if (!this.#hasFocus) this.#takeFocus();
    }
    clearTimeout(this.#speaking);
    if (!player.playing) this.#speaking = setTimeout(() => this.#speak(), AFTER_PAINT_MS);
    this.onFrame();
  }

  #speak() {
    const captions = [...this.#left.querySelectorAll(".caption p")].map((p) => p.textContent);
    const words = [...captions, ...this.panel.spoken].filter(Boolean).join(". ");
    if (this.#voice.textContent !== words) this.#voice.textContent = words;
  }

  /** @type {(frame: Frame, run: Run) => Frame["story"]} */
  #storyOf({ kind, story }, { data: { name } }) {
    const throughout = this.scene?.throughout;
    if (!throughout || kind !== "ask") return throughout ?? story;
    // Such a scene has little room for words, so a question is put briefly.
    return { ...story, title: name ? `${name}: ${story.title}` : story.title, body: story.brief };
  }

  #paint() {
    const { progress } = this.shared.player;
    if (!this.#frames) return;
    this.element.toggleAttribute("data-moving", progress < 1);
    this.#figure?.paint(this.#frames.each, progress);
    this.panel.paint(this.#frames.lead, progress);
  }
}
