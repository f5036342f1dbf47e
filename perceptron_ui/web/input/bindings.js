// Which key does what. The same table is the list that ? shows.

/** @import {Binding} from "./keys.js" */
/** @import {Stage} from "../stage.js" */

/** @type {(shown: string, does: string, keys?: string[], action?: () => void) => Binding} */
const bind = (shown, does, keys = [], action = () => {}) => ({ shown, does, keys, action });

/** @param {Stage} stage */
export function bindingsOf(stage) {
  const { player, editor, host } = stage.shared;
  const { course } = stage;
  const forTheLesson = course && [
    bind("PageDown → ↓ Space", "Next", ["pagedown", "arrowright", "arrowdown", " "], () =>
      player.next(),
    ),
    bind("Home", "The first scene", ["home"], () => course.go(0)),
    bind("End", "The last scene", ["end"], () => course.go(Infinity)),
  ];
  const everywhere = [
    bind("PageDown → ↓", "Next", ["pagedown", "arrowright", "arrowdown"], () => player.next()),
    bind("PageUp ← ↑", "Back", ["pageup", "arrowleft", "arrowup"], () => player.back()),
    bind("Space", "Play or pause", [" "], () => player.togglePlay()),
    bind("Home", "The start", ["home"], () => player.seek(0, 0)),
    bind("End", "The end", ["end"], () => player.toEnd()),
    bind("F", "Present; Esc leaves", ["f"], () => stage.presenter.toggle()),
    bind("P", "Your turn", ["p"], () => player.setModes({ predict: !player.predict })),
    bind("N, Enter", "On the plot: go through the mistakes, pick one"),
    bind("Shift + arrows", "On the plot: turn a 3-D view"),
    bind("?", "This list", ["?"], () => stage.listKeys()),
  ];
  if (forTheLesson) {
    const kept = everywhere.filter(({ keys }) => ["pageup", "f", "?"].includes(keys[0]));
    return [...forTheLesson, ...kept];
  }
  if (!host) return everywhere;
  const live = [
    ...everywhere,
    bind("Ctrl + Z", "Undo", ["ctrl+z"], () => host.send({ type: "Undone" })),
    bind("Ctrl + Y", "Redo", ["ctrl+y", "ctrl+shift+z"], () => host.send({ type: "Redone" })),
  ];
  if (!editor) return live;
  return [
    ...live,
    bind("Ctrl + V", "Paste rows of points"),
    bind("Ctrl + Delete, Esc", "In the table: delete the row; leave the table"),
    bind("C", "Switch class (Shift + click for one point)", ["c"], () => editor.switchClass()),
    bind("X", "Flip the selected point", ["x"], () => editor.flip()),
    bind("Delete", "Delete the selected point", ["delete", "backspace"], () => editor.remove()),
  ];
}
