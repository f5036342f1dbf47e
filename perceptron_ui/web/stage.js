// The stage: it plays the scene that Python computed. Start reading here.

import { AFTER_PAINT_MS, html, set, write } from "./dom.js";
import { FIGURES } from "./figures/kinds.js";
import { bindingsOf } from "./input/bindings.js";
import { awaitsUndo } from "./input/edits.js";
import { listKeys, listenForKeys } from "./input/keys.js";
import { floats } from "./packed.js";
import { Notices } from "./panel/notices.js";
import { Panel } from "./panel/panel.js";
import { Quiz } from "./panel/quiz.js";
import { Terms } from "./panel/terms.js";
import { Legend } from "./plane/legend.js";
import { LessonPlayer } from "./playback/lesson.js";
import { Player } from "./playback/player.js";
import { Presenter } from "./playback/present.js";
import { Run } from "./playback/run.js";
import { Sequence } from "./playback/sequence.js";
import { PlayBar } from "./playback/play-bar.js";
import { saveImage } from "./save-image.js";
import { symbols } from "./symbols.js";
/** @import {Figure, Frame, Host, Shared, StageEvent} from "./stage-types.js" */
/** @import {Lesson, Position, Scene} from "./types.js" */

/** The elements that are disabled while a field holds a refused value. */
const DISABLED_WHILE_HELD = ".panes, .play-bar, .quiz, .panel > .offers";

/** @param {StageEvent[]} pending Will a changed setting or an Undo replace the run on show? */
const isOutdated = (pending) =>
  pending.some(({ type }) => type === "Operated" || type === "Slid") || awaitsUndo(pending);

export class Stage {
  /** Called whenever the position may have changed. */
  onPosition = () => {};
  /** @type {Scene | null} */
  scene = null;
  /** @type {LessonPlayer | null} */
  lesson = null;
  /** @type {Figure | null} */
  figure = null;
  notices = new Notices(() => this.#takeFocus());
  /** @type {Run[]} */
  #runs = [];
  /** @type {[string, Float64Array][]} */
  #series = [];
  /**
   * Each run's frame, and the frame that the panel's words are written for.
   * @type {{each: Frame[], lead: Frame} | null}
   */
  #frames = null;
  #title = html("h1");
  #lead = html("p");
  #legend = new Legend();
  #left = html("div", { class: "left" });
  #voice = html("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  #speaking = 0;
  #layout = "";
  #isHeld = false;
  #lifetime = new AbortController();

  /**
   * @param {HTMLElement} parent
   * @param {Host | null} host The way to Python, if there is one.
   */
  constructor(parent, host) {
    const player = new Player(
      () => this.#render(),
      () => this.#paint(),
      () => isOutdated(host?.pending() ?? []),
    );
    /** @type {Shared} */
    this.shared = { player, host, onMove: () => this.onPosition() };
    this.quiz = new Quiz(player);
    this.panel = new Panel(this.shared, this.quiz);
    this.playBar = new PlayBar(player, {
      present: () => this.presenter.toggle(),
      saveImage: () => {
        player.finishTween();
        saveImage(
          this.element,
          `${this.lesson ? `scene-${this.lesson.index}` : `update-${player.step}`}.png`,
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
      this.playBar.element,
      this.#voice,
    );
    this.terms = new Terms(this.element);
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.opens) host?.open(target.dataset.opens);
    });
    parent.append(this.element);

    const { signal } = this.#lifetime;
    const { options, present } = this.playBar;
    this.presenter = new Presenter(present, signal);
    listenForKeys(
      () => bindingsOf(this).filter(({ keys }) => !this.#isHeld || keys[0] === "ctrl+z"),
      signal,
    );
    /** @param {PointerEvent} event */
    const closeMenu = (event) => {
      if (!event.composedPath().includes(options)) options.open = false;
    };
    addEventListener("pointerdown", closeMenu, { signal });
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.addEventListener("change", () => this.scene && this.#showScene(this.scene, null, false), {
      signal,
    });
  }

  /**
   * @param {Scene | Lesson} shown
   * @param {Position | null} [position] The position to go to. Null keeps the present one.
   */
  show(shown, position = null, animate = false) {
    if (!("scenes" in shown)) return this.#showScene(shown, position, animate);
    if (!this.lesson) {
      this.lesson = this.shared.player.lesson = new LessonPlayer(shown, (scene, beat, glide) => {
        const opening = { ...this.position, step: 0, beat, predict: false };
        this.#showScene({ ...scene, terms: shown.terms }, opening, glide);
      });
      this.element.classList.add("lesson");
      this.playBar.addLesson(this.lesson.element, this.shared.host);
    }
    const { scene, beat } = position ?? this.position;
    this.lesson.go(scene, Math.max(beat, 0));
  }

  /** Does the visitor's own probe belong in a link? */
  get hasProbe() {
    return Boolean(this.figure?.probe) && !this.lesson;
  }

  /** @type {(scene: Scene, position: Position | null, animate: boolean) => void} */
  #showScene(scene, position, animate) {
    const { shared } = this;
    const isFirst = !this.scene;
    const hadFocus = this.#hasFocus;
    this.scene = scene;
    this.#runs = scene.runs.map((data) => new Run(data));
    this.#series = Object.entries(scene.series).map(([name, values]) => [name, floats(values)]);
    Object.assign(symbols, scene.symbols);
    write(this.#title, scene.title);
    write(this.#lead, scene.lead);
    this.terms.meanings = scene.terms;
    set(this.element, { "data-points": scene.runs[0].points.size });

    shared.player.sequence = new Sequence(scene, this.#runs);
    this.playBar.load(this.#runs, scene.parting);
    this.panel.load(scene);
    this.quiz.load(scene, this.#runs);
    this.#loadFigure(scene, position);
    if (position) shared.player.open(position, animate);
    else this.#render();
    // Letter keys need the focus on the stage. But an iframe must not take it from the page around
    // it.
    const isFree = window === top && !document.activeElement?.closest(".form");
    if ((isFirst && isFree) || (hadFocus && !this.#hasFocus)) this.#takeFocus();
  }

  /**
   * @param {boolean} isHeld True while a field holds a refused value. It disables the run's
   *   controls.
   */
  hold(isHeld) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    const { player } = this.shared;
    if (isHeld) player.halt();
    for (const element of this.element.querySelectorAll(DISABLED_WHILE_HELD)) {
      element.toggleAttribute("inert", isHeld);
    }
  }

  get #hasFocus() {
    const focused = document.activeElement;
    return this.element.contains(focused) && !focused?.closest("[hidden]");
  }

  #takeFocus() {
    this.element.focus({ preventScroll: true });
  }

  /** @returns {Position} */
  get position() {
    const { step, beat, pocket, checks, predict } = this.shared.player;
    const scene = this.lesson?.index ?? 0;
    const probe = this.figure?.probe ?? [0, 0];
    return { scene, step, beat, pocket, checks, predict, probe };
  }

  listKeys() {
    listKeys(this.element, bindingsOf(this));
  }

  destroy() {
    this.#lifetime.abort();
    this.shared.player.stop();
    this.figure?.destroy();
    this.element.remove();
  }

  /** @type {(scene: Scene, position: Position | null) => void} */
  #loadFigure(scene, position) {
    const Kind = FIGURES[scene.figure.kind];
    let { figure } = this;
    if (figure?.constructor !== Kind) {
      figure?.destroy();
      // Each class takes only the data of its own kind, which the types cannot express.
      figure = this.figure = /** @type {Figure} */ (new Kind(this.shared));
      this.#left.append(figure.element);
      this.panel.makeRoomFor(figure);
    }
    if (position && figure.probe) figure.probe = position.probe;
    const layout = figure.layout?.(this.#runs) ?? "";
    if (this.#layout) this.element.classList.toggle(this.#layout, layout === this.#layout);
    if (layout) this.element.classList.add(layout);
    this.#layout = layout;
    const [{ points, boundary }] = scene.runs;
    this.#legend.load(figure.legend(points, boundary, scene.figure), points);
    figure.load(scene.figure, this.#runs, scene);
  }

  #render() {
    const { player } = this.shared;
    const { moment, sequence } = player;
    const hadFocus = this.#hasFocus;
    const each = this.#runs.map((run) => run.frame(moment, run === sequence.solo));
    this.quiz.show(each);
    const asked = each.find(({ kind }) => kind === "ask");
    const named = moment.card?.runIndex ? each[moment.card.runIndex[1]] : null;
    const longest =
      named ?? asked ?? each.reduce((a, b) => (b.state > a.state || a.kind === "rest" ? b : a));
    const extra = this.#series.map(([name, values]) => [name, values[longest.state]]);
    const lead = {
      ...longest,
      story: moment.card?.story ?? this.#storyOf(longest, this.#runs[each.indexOf(longest)]),
      values: { ...longest.values, ...Object.fromEntries(extra) },
    };
    this.#frames = { each, lead };
    const kind = lead.kind === "visit" ? "check" : lead.kind;
    set(this.element, {
      "data-step": player.step,
      "data-steps": sequence.steps,
      "data-frame": moment.card ? "card" : kind,
    });
    this.element.classList.toggle("predicting", player.predict && !player.atEnd);
    this.playBar.show(lead.state, moment.card);
    this.panel.show(lead, moment.card);
    this.#legend.show(lead.parts, each);
    this.terms.rest(moment.card?.lit ?? "");
    if (this.lesson) {
      const { index, count } = this.lesson;
      set(this.element, { "data-scene": index, "data-scenes": count, "data-beat": player.beat });
      this.element.style.setProperty("--done", `${(100 * (index + 1)) / count}%`);
    }
    this.#paint();
    // The button that was pressed, such as an answer, may have gone with its frame.
    if (hadFocus && !this.#hasFocus) {
      this.playBar.buttons.next.focus({ preventScroll: true });
      if (!this.#hasFocus) this.#takeFocus();
    }
    clearTimeout(this.#speaking);
    if (!player.playing) this.#speaking = setTimeout(() => this.#speak(), AFTER_PAINT_MS);
    this.onPosition();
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
    this.figure?.paint(this.#frames.each, progress);
    this.panel.paint(this.#frames.lead, progress);
  }
}
