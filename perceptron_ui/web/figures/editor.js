// One plane whose points can be edited, either on the plane or in a table.

import { html } from "../dom.js";
import { Editor } from "../input/editor.js";
import { listenForFiles } from "../input/files.js";
import { bind } from "../input/keys.js";
import { updateEntries } from "../plane/legend.js";
import { Panes, closeFraming } from "../plane/panes.js";
/** @import {Extras} from "../plane/pane.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Shared, StageEvent} from "../stage-types.js" */
/** @import {EditorData, Scene} from "../types.js" */

export class EditorFigure {
  element = html("div", { class: "pane" });
  legend = updateEntries;
  hasUndo = true;
  /** @type {EditorData | null} */
  #data = null;
  #lifetime = new AbortController();

  /** @param {Shared} shared */
  constructor(shared) {
    const { host, player } = shared;
    // A saved file has no Python, so it shows the plane without the editor.
    const editor = (this.editor = host && new Editor(host));
    /** @type {Extras | null} */
    const extras = editor && {
      tools: (board) => [editor.attach(board)],
      dotsOf: (run) => editor.dotsOf(run, this.#data),
      // While points are being edited the run is at its end, and a click only selects.
      allowsPicks: () => !player.atEnd,
    };
    this.panes = new Panes(shared, extras ?? {});
    this.element.append(editor?.element ?? "", this.panes.element);
    if (!host || !editor) return;
    this.panel = { top: editor.table.element };
    this.bindings = [
      bind("Ctrl + V", "Paste rows of points"),
      bind("Ctrl + Delete, Esc", "In the table: delete the row; leave the table"),
      bind("C", "Switch class (Shift + click for one point)", ["c"], () => editor.switchClass()),
      bind("X", "Flip the selected point", ["x"], () => editor.flip()),
      bind("Delete", "Delete the selected point", ["delete", "backspace"], () => editor.remove()),
    ];
    listenForFiles(host.sendFile, this.#lifetime.signal);
  }

  /** @type {(data: EditorData, runs: Run[], scene: Scene) => void} */
  load(data, runs, scene) {
    this.#data = data;
    // The view holds still while points are placed, with room on every side of the origin.
    const roomy = data.editable ? { key: `editor ${data.origin}`, room: 0 } : {};
    this.panes.load(runs, (run) => ({ ...closeFraming(run, runs, scene), ...roomy }));
    this.editor?.load(data, runs[0]);
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.panes.paint(frames, progress);
  }

  /** @param {StageEvent} event */
  onSent({ type }) {
    if (type === "Cleared" || type === "SentFile") this.editor?.table.restore();
    this.editor?.refresh();
  }

  destroy() {
    this.#lifetime.abort();
    this.editor?.table.destroy();
    this.panes.destroy();
    this.element.remove();
  }
}
