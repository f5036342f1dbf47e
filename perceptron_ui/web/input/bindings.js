// Which key does what. The same table is the list that ? shows.

import { bind } from "./keys.js";
/** @import {Stage} from "../stage.js" */

/** @param {Stage} stage */
export function bindingsOf(stage) {
  const { player, host } = stage.shared;
  const { lesson } = stage;
  const forTheLesson = lesson && [
    bind("PageDown → ↓ Space", "Next", ["pagedown", "arrowright", "arrowdown", " "], () =>
      player.next(),
    ),
    bind("Home", "The first scene", ["home"], () => lesson.go(0)),
    bind("End", "The last scene", ["end"], () => lesson.go(Infinity)),
  ];
  const everywhere = [
    bind("PageDown → ↓", "Next", ["pagedown", "arrowright", "arrowdown"], () => player.next()),
    bind("PageUp ← ↑", "Back", ["pageup", "arrowleft", "arrowup"], () => player.back()),
    bind("Space", "Play or pause", [" "], () => player.togglePlay()),
    bind("Home", "The start", ["home"], () => player.jump(0, 0)),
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
  return [
    ...everywhere,
    bind("Ctrl + Z", "Undo", ["ctrl+z"], () => host.send({ type: "Undone" })),
    bind("Ctrl + Y", "Redo", ["ctrl+y", "ctrl+shift+z"], () => host.send({ type: "Redone" })),
    ...(stage.figure?.bindings ?? []),
  ];
}
