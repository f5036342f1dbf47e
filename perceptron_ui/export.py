"""Things to hand out: the stage as one HTML file, and the run as an answer key."""

import base64
import html
import json
from collections.abc import Sequence

import numpy as np
import pandas as pd

from perceptron_ui import assets
from perceptron_ui.runs import Run
from perceptron_ui.scene import Scene

_PAGE = """<!doctype html>
<html lang="en" class="standalone">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · perceptron-simulator</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<script type="importmap">{imports}</script>
<main></main>
<script type="module">
import {{ Stage }} from "stage/stage.js";
new Stage(document.querySelector("main"), null).show({scene});
</script>
</html>
"""


def standalone_html(scene: Scene) -> str:
    """The same modules that the app serves, inlined through an import map."""
    imports = {}
    for path in assets.MODULES:
        # A module in a data: URL has no folder, so it must name its neighbours through the map.
        source = path.read_bytes().replace(b'from "./', b'from "stage/')
        imports[f"stage/{path.name}"] = (
            "data:text/javascript;base64," + base64.b64encode(source).decode()
        )
    data = scene.to_json() | {"id": "", "opening": {"step": 0}, "server": None, "editor": None}
    return _PAGE.format(
        title=html.escape(scene.title),
        style="".join((assets.WEB / name).read_text("utf-8") for name in assets.STAGE_STYLES),
        imports=json.dumps({"imports": imports}),
        scene=json.dumps(data).replace("<", "\\u003c"),  # no name can close the script
    )


def answer_key(runs: Sequence[Run]) -> pd.DataFrame:
    """One row an update. With several runs, a first column says which."""
    if len(runs) == 1:
        return _updates(runs[0])
    tables = {letter: _updates(run) for letter, run in zip("ABC", runs, strict=False)}
    return pd.concat(tables, names=["run"]).reset_index("run").reset_index(drop=True)


def answer_key_csv(runs: Sequence[Run]) -> str:
    return answer_key(runs).to_csv(index=False, float_format="%.15g")


def _updates(run: Run) -> pd.DataFrame:
    trace = run.trace
    symbols = np.array([0 if run.notation == "01" else -1, 1])
    labels = run.points.y[trace.indices]
    # Every update follows a mistake, so the prediction was the other class, or none at all.
    prediction = pd.Series(symbols[1 - labels])
    if run.settings.ties == "mistake":
        prediction = prediction.astype(str).where(trace.z_before != 0, "tie")
    x, numbers = run.points.X[trace.indices], range(run.points.dimension)
    return pd.DataFrame(
        {
            "update": np.arange(1, trace.updates + 1),
            "epoch": trace.epochs,
            "row": trace.indices,
            **{f"x{at + 1}": x[:, at] for at in numbers},
            "label": symbols[labels],
            "z": trace.z_before,
            "prediction": prediction,
            **{f"w{at + 1}_before": trace.weights[:-1, at] for at in numbers},
            "b_before": trace.biases[:-1],
            **{f"w{at + 1}_after": trace.weights[1:, at] for at in numbers},
            "b_after": trace.biases[1:],
        }
    )
