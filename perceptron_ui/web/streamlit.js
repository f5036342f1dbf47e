// The stage as a Streamlit component. Streamlit calls this again for each new scene or theme.

import { Address } from "./address.js";
import { Outbox } from "./outbox.js";
import { Stage } from "./stage.js";
/** @import {StageEvent} from "./outbox.js" */
/** @import {Scene} from "./types.js" */

/** @type {WeakMap<HTMLElement, {stage: Stage, outbox: Outbox, address: Address}>} */
const mounted = new WeakMap();
/** @type {string | undefined} */
let session;
/** @type {StageEvent[]} What was done on the stage just before we had to reload. */
const unsent = history.state?.unsent ?? [];

/** @param {HTMLElement} parent */
function mount(parent) {
  const outbox = new Outbox();
  const stage = new Stage(parent, outbox);
  const address = new Address(stage);
  stage.onFrame = () => address.update();
  mounted.set(parent, { stage, outbox, address });
  return { stage, outbox, address };
}

/**
 * @param {object} component
 * @param {HTMLElement} component.parentElement
 * @param {Uint8Array} component.data
 * @param {(name: string, value: unknown) => void} component.setStateValue
 */
export default function show({ parentElement, data, setStateValue }) {
  /** @type {Scene} */
  const scene = JSON.parse(new TextDecoder().decode(data));
  const { stage, outbox, address } = mounted.get(parentElement) ?? mount(parentElement);
  // After a long sleep or a restart the server has forgotten us, but the address has not.
  session ??= scene.server?.session;
  if (session !== scene.server?.session) {
    history.replaceState({ unsent: outbox.pending }, "");
    return location.reload();
  }

  outbox.transmit = (events) => setStateValue("events", events);
  if (scene.opening.scroll && scene.id !== stage.scene?.id) stage.element.scrollIntoView(false);
  stage.show(scene, outbox.acknowledge(scene.server?.handled ?? 0));
  for (const event of unsent.splice(0)) outbox.send(event);
  return () => {
    address.stop();
    stage.destroy();
    mounted.delete(parentElement);
  };
}
