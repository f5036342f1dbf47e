"""The few lines of Python that reproduce a run on Iris."""

import inspect

from perceptron import train
from perceptron_ui.runs import Run
from perceptron_ui.visit import Visit


def iris_snippet(visit: Visit, features: tuple[str, ...], run: Run) -> str:
    negative, positive = visit["species"].split("-")
    defaults = {name: p.default for name, p in inspect.signature(train).parameters.items()}
    arguments = {name: repr(v) for name, v in vars(run.settings).items() if v != defaults[name]}
    lines = ["from perceptron import datasets, train", ""]
    lines.append(f"X, y = datasets.iris({negative!r}, {positive!r}, {list(features)})")
    if visit["standardise"]:
        lines.append("X = datasets.standardise(X)")
    if visit["start"] == "random":
        lines.insert(0, "import numpy as np")
        lines.append(
            f"w0 = np.random.RandomState({visit['seed']}).normal(0, 0.01, {len(features)})"
        )
        arguments["w0"] = "w0"
    # Leave out what makes no difference to this run.
    if visit["start"] == "zero":
        del arguments["w0"]
    if run.settings.order == "cyclic":
        arguments.pop("seed", None)
    if run.trace.updates < run.settings.max_updates:
        del arguments["max_updates"]
    call = ", ".join(["X", "y", *(f"{name}={value}" for name, value in arguments.items())])
    lines.append(f"trace = train({call})")
    lines.append("print(trace.updates_per_epoch, trace.weights[-1], trace.biases[-1])")
    return "\n".join(lines)
