// The buttons that a scene offers. Those that need Python are left out where there is none.

import { button } from "../dom.js";
/** @import {Shared, StageEvent} from "../stage-types.js" */
/** @import {Offer} from "../types.js" */

/** @type {(offers: Offer[], shared: Shared) => HTMLElement[]} */
export function offerButtons(offers, { player, host }) {
  return offers.flatMap(({ label, does, value }) => {
    if (does === "pocket") return button(label, () => player.toPocket());
    if (does === "end") return button(label, () => player.toEnd());
    /** @type {Record<typeof does, StageEvent>} */
    const events = {
      AllowedEpochs: { type: "AllowedEpochs", epochs: Number(value) },
      ForgotStart: { type: "ForgotStart" },
      Kept: { type: "Kept", what: String(value) },
    };
    return host ? button(label, () => host.send(events[does])) : [];
  });
}
