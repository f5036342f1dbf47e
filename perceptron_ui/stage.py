"""The stage as a Streamlit component: a scene goes down, and numbered events come back."""

import hashlib
import json
from typing import Any

import streamlit as st

from perceptron_ui import assets, links, sharing
from perceptron_ui.fields import FIELDS, MOST_PICKS
from perceptron_ui.points import Points
from perceptron_ui.scene import Scene
from perceptron_ui.visit import END, Visit, resume

_LOADER = f"""
const address = (name) => new URL("{assets.FOLDER}/" + name, document.baseURI).href;
await Promise.all({assets.STYLES}.map((name) => new Promise((onload) => {{
  const link = {{ rel: "stylesheet", href: address(name), onload }};
  document.head.append(Object.assign(document.createElement("link"), link));
}})));
export default (await import(address("streamlit.js"))).default;
"""


def open_page(page: str) -> Visit:
    """Begin a page: resume the visit, and carry out what was done on the stage."""
    visit = resume(page)
    # The stage repeats every event until it is acknowledged, so that none is ever lost.
    for event in st.session_state.get(f"stage-{page}", {}).get("events") or ():
        if event["number"] > visit.session.handled:
            try:
                _carry_out(visit, event)
            except ValueError as reason:
                visit.notify(f"That change was refused: {reason}.")
            visit.session.handled = event["number"]
    return visit


def show(visit: Visit, scene: Scene, *, peek: bool = False) -> None:
    """Put the scene on the page. With `peek`, leave room to see that more follows below."""
    steps = max((pane.run.trace.updates for pane in scene.panes), default=0)
    if visit.opening.get("step", 0) > steps:
        visit.notify(f"This run ends at {steps:,}, so step {visit.opening['step']:,} was ignored.")
        visit.opening = visit.opening | {"step": END}
    identity = [(pane.run.points.digest, pane.run.settings, pane.title) for pane in scene.panes]
    data = scene.to_json() | {
        "id": hashlib.sha256(repr((identity, bool(scene.card))).encode()).hexdigest(),
        "opening": {"step": END if scene.opens_at_end else 0} | visit.opening,
        "server": {
            "link": links.write(visit.chosen, visit.workspace.points),
            "session": visit.session.token,
            "handled": visit.session.handled,
            "mostPicks": MOST_PICKS,
            "peek": peek,
        },
    }
    with st.container(key="notices"):  # always there, so that the stage keeps its place
        for notice in visit.notices:
            st.warning(notice)
    component = st.components.v2.component("perceptron_stage", js=_LOADER, isolate_styles=False)
    # As bytes, Streamlit passes the scene on without parsing or rewriting it.
    payload = json.dumps(data, allow_nan=False).encode()
    component(key=f"stage-{visit.page}", data=payload, on_events_change=lambda: None)
    if scene.panes:
        sharing.hand_out(visit, scene)


def _carry_out(visit: Visit, event: dict[str, Any]) -> None:
    workspace, suffix = visit.workspace, "2" if event.get("pane") else ""

    def choose(**settings: Any) -> None:
        # Reading back what a link would hold applies every field's limits.
        checked = {name: FIELDS[name].read(FIELDS[name].write(v)) for name, v in settings.items()}
        visit.choose(**{name + suffix: value for name, value in checked.items()})

    match event["type"]:
        case "start":
            choose(start="typed", w=event["weights"][:-1], b=event["weights"][-1])
        case "pick":
            choose(picks=event["rows"])
            visit.opening = {"step": len(event["rows"]), "animate": True}
        case "epochs":
            choose(epochs=event["epochs"])
            visit.opening = {"step": END}
        case "splice":
            workspace.splice(event["row"], event["remove"], event["insert"], event["gesture"])
            visit.points_changed()
        case "undo":
            workspace.undo()
            visit.points_changed()
        case "redo":
            workspace.redo()
            visit.points_changed()
        case "clear":
            workspace.change(Points.none())
            visit.points_changed()
