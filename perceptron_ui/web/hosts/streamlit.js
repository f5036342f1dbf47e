// The tab as a Streamlit component. No other script depends on Streamlit's page.

import { Shortcut } from "./shortcut.js";
import { Tab } from "./tab.js";

const CONNECTION = "data-test-connection-state";
const SIDEBAR = "[data-testid=stSidebar]";
const COLLAPSE = "[data-testid=stSidebarCollapseButton] button";
/** The prefix of the storage key under which Streamlit remembers whether the sidebar was closed. */
const SIDEBAR_CHOICE = "stSidebarCollapsed-";
/** Screens on which the picture and the words fit side by side only without the sidebar. */
const CRAMPED = "(width < 1000px) and (aspect-ratio >= 4/3)";
/** Screens on which Streamlit opens the sidebar over the page. */
const NARROW = matchMedia("(width < 768px)");

/** @type {Tab | undefined} */
let tab;
/** @type {Shortcut | undefined} */
let shortcut;
/** @type {{holder: HTMLElement, rerun: (message: object) => void}} The latest from Streamlit. */
let component;
/** @type {HTMLElement | undefined} */
let sidebar;

function followConnection() {
  // If Streamlit does not set the attribute, assume that it is connected. An outage then shows as a
  // late reply.
  const isCutOff = document.querySelector(`[${CONNECTION}]:not([${CONNECTION}=CONNECTED])`);
  tab?.channel.connect(isCutOff ? null : (message) => shortcut?.send(message));
}

/**
 * While the sidebar covers the stage, make the stage inert. It then takes neither the focus nor the
 * tap that closes the sidebar.
 */
function followSidebar() {
  const isCovered = NARROW.matches && document.querySelector(`${SIDEBAR}[data-collapsed=false]`);
  component.holder.inert = Boolean(isCovered);
}

/** Close the sidebar as soon as there is one, without that counting as the visitor's choice. */
function startWithoutSidebar() {
  const watcher = new MutationObserver(close);
  watcher.observe(document.body, { subtree: true, childList: true });
  close();

  function close() {
    if (!document.querySelector(SIDEBAR)) return;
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
    rerun: (message) => component.rerun(message),
    receive: (reply) => opened.receive(opened.ifStillHere(reply), component.holder),
    onLag(isBehind) {
      document.body.toggleAttribute("data-busy", isBehind);
      if (!isBehind) opened.catchUp();
    },
  });
  opened.start();
  const changes = { subtree: true, attributeFilter: [CONNECTION] };
  new MutationObserver(followConnection).observe(document.body, changes);
  const toggles = { subtree: true, attributeFilter: ["data-collapsed"] };
  new MutationObserver(followSidebar).observe(document.body, toggles);
  NARROW.onchange = followSidebar;
  if (matchMedia(CRAMPED).matches) startWithoutSidebar();
}

/**
 * Streamlit calls this for the stage and for the sidebar, and again for each new reply or theme.
 * @param {object} component
 * @param {HTMLElement} component.parentElement
 * @param {Uint8Array | null} component.data The reply. The sidebar has none.
 * @param {(name: string, value: unknown) => void} component.setStateValue
 */
export function show({ parentElement, data, setStateValue }) {
  if (data) {
    const rerun = (/** @type {object} */ message) =>
      setStateValue("message", structuredClone(message));
    component = { holder: parentElement, rerun };
    if (!tab) start();
    followConnection();
    const reply = JSON.parse(new TextDecoder().decode(data));
    if (shortcut) shortcut.session = reply.session;
    tab?.receive(reply, parentElement);
  } else sidebar = parentElement;
  if (!tab || !sidebar) return;
  if (!sidebar.contains(tab.form.element)) sidebar.append(tab.form.element);
  followSidebar();
}
