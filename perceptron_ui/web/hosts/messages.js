// The messages at the top of the stage: Python's notices, and those that only the tab can give.

import { refusals } from "../input/number-field.js";
import { newGesture } from "../input/pointer.js";
import { savePoints } from "./handouts.js";
/** @import {Message} from "../panel/notices.js" */
/** @import {Stage} from "../stage.js" */
/** @import {Notice, Showing} from "../types.js" */
/** @import {Tab} from "./tab.js" */

/** @type {(tab: Tab, showing: Showing, stage: Stage) => Message[]} */
export function messagesOf(tab, showing, stage) {
  const field = refusals.first;
  if (field) {
    const label = field.value === null ? "Empty the cell" : `Go back to ${field.value}`;
    const offer = { label, action: () => field.restore() };
    const isWaiting = tab.pending.length > tab.channel.outbox.free.length;
    const others = isWaiting ? " Your later changes wait too." : "";
    return [{ text: `The run is paused: ${field.problem}${others}`, offer }];
  }
  const messages = tab.pending.some(({ type }) => type === "SentFile")
    ? [{ text: "Reading your points…" }]
    : showing.notices.map((notice) => withOffer(notice, stage));
  const hasPoints = showing.showsOwn && (showing.link.fragment || tab.pending.length);
  const offer = hasPoints ? { label: "Save them", action: () => savePoints(tab) } : undefined;
  if (hasPoints && !tab.storage.keepsPoints) {
    return [...messages, { text: "This tab cannot keep your points through a reload.", offer }];
  }
  if (!tab.channel.isAway || tab.site) return messages;
  const kept = hasPoints ? " Your points are kept in this tab." : "";
  return [...messages, { text: `Waiting for the server.${kept}`, offer }];
}

/** @type {(notice: Notice, stage: Stage) => Message} */
function withOffer({ text, undo, button: name }, { shared: { host }, figure }) {
  const press = () => host?.send({ type: "Operated", name, value: true, gesture: newGesture() });
  if (name) return { text, offer: { label: name, action: press } };
  if (!undo) return { text };
  if (figure?.hasUndo) return { text: `${text} Undo goes back.` };
  return { text, offer: { label: "Undo", action: () => host?.send({ type: "Undone" }) } };
}
