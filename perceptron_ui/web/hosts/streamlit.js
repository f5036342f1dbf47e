// The tab as a Streamlit component. This is all that the scripts know of Streamlit's page.

import { leaveKeysTo } from "../input/keys.js";
import { Shortcut } from "./shortcut.js";
import { Tab } from "./tab.js";

const CONNECTION = "data-test-connection-state";
const WIDGETS = "[data-testid=stElementContainer]:not(:has(.stage, .hand-outs))";
const COLLAPSE = "[data-testid=stSidebarCollapseButton] button";
/** How the key begins under which Streamlit remembers whether the sidebar was closed. */
const SIDEBAR_CHOICE = "stSidebarCollapsed-";
/** Where the picture and the words fit side by side only without the sidebar. */
const CRAMPED = "(width < 1000px) and (aspect-ratio >= 4/3)";

/** @type {Tab | undefined} */
let tab;
/** @type {Shortcut | undefined} */
let shortcut;
/** @type {{holder: HTMLElement, rerun: (message: object) => void}} The latest from Streamlit. */
let component;
let wasCutOff = false;

function followConnection() {
  const isConnected = document.querySelector(`[${CONNECTION}=CONNECTED]`);
  tab?.channel.connect(isConnected ? (message) => shortcut?.send(message) : null);
  if (tab && isConnected && wasCutOff) holdWidgetsUntil(tab.catchUp());
  wasCutOff = !isConnected;
}

/**
 * Streamlit enables its widgets as soon as it has a connection. But a restarted server does not
 * know them, and would drop what they say before it has drawn its own.
 * @param {Promise<unknown>} answered
 */
async function holdWidgetsUntil(answered) {
  const widgets = document.querySelectorAll(WIDGETS);
  for (const widget of widgets) widget.toggleAttribute("inert", true);
  await answered;
  for (const widget of widgets) widget.toggleAttribute("inert", false);
}

/** Close the sidebar as soon as there is one, without that counting as the visitor's choice. */
function startWithoutSidebar() {
  const watcher = new MutationObserver(close);
  watcher.observe(document.body, { subtree: true, childList: true });
  close();

  function close() {
    if (!document.querySelector("[data-testid=stSidebar]")) return;
    watcher.disconnect();
    const before = sidebarChoices();
    /** @type {HTMLElement?} */ (document.querySelector(COLLAPSE))?.click();
    for (const key of sidebarChoices().keys()) {
      const choice = before.get(key);
      if (choice) localStorage.setItem(key, choice);
      else localStorage.removeItem(key);
    }
  }
}

/** @returns {Map<string, string>} */
function sidebarChoices() {
  try {
    return new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(SIDEBAR_CHOICE)));
  } catch {
    return new Map(); // another site's iframe may have no storage
  }
}

function start() {
  const root = new URL(".", document.baseURI);
  const opened = (tab = new Tab(root));
  shortcut = new Shortcut(new URL("stage/shortcut", root), {
    longWay: (message) => component.rerun(message),
    receive: (reply) => opened.receive(opened.ifStillHere(reply), component.holder),
    lag(isBehind) {
      document.body.toggleAttribute("data-busy", isBehind);
      if (!isBehind) opened.catchUp();
    },
  });
  opened.start();
  leaveKeysTo("[data-testid=stDataFrame], .gdg-style");
  const changes = { subtree: true, attributeFilter: [CONNECTION] };
  new MutationObserver(followConnection).observe(document.body, changes);
  if (matchMedia(CRAMPED).matches) startWithoutSidebar();
}

/**
 * Streamlit calls this again for each new reply or theme.
 * @param {object} component
 * @param {HTMLElement} component.parentElement
 * @param {Uint8Array} component.data
 * @param {(name: string, value: unknown) => void} component.setStateValue
 */
export function show({ parentElement, data, setStateValue }) {
  const rerun = (/** @type {object} */ message) =>
    setStateValue("message", structuredClone(message));
  component = { holder: parentElement, rerun };
  if (!tab) start();
  followConnection();
  const reply = JSON.parse(new TextDecoder().decode(data));
  shortcut?.cameThrough(reply);
  tab?.receive(reply, parentElement);
}
