"""The few lines of Python that reproduce a run on Iris."""

import inspect

from perceptron import train
from perceptron.settings import SEEDED_ORDERS
from perceptron_ui.model.setup import Setup


def iris_snippet(setup: Setup) -> str:
    run, features, chosen = setup.run(), setup.settings.features, setup.settings.runs[0]
    negative, positive = setup.settings.species.split("-")
    defaults = {name: p.default for name, p in inspect.signature(train).parameters.items()}
    arguments = {name: repr(v) for name, v in vars(run.training).items() if v != defaults[name]}
    lines = ["from perceptron import datasets, train", ""]
    lines.append(f"X, y = datasets.iris({negative!r}, {positive!r}, {list(features)})")
    if chosen.standardise:
        lines.append("X = datasets.standardise(X)")
    if chosen.start == "random":
        lines.insert(0, "import numpy as np")
        lines.append(f"w0 = np.random.RandomState({chosen.seed}).normal(0, 0.01, {len(features)})")
        arguments["w0"] = "w0"
    # Leave out what makes no difference to this run.
    if chosen.start == "zero":
        del arguments["w0"]
    if run.training.order not in SEEDED_ORDERS:
        arguments.pop("seed", None)
    if run.trace.updates < run.training.max_updates:
        del arguments["max_updates"]
    call = ", ".join(["X", "y", *(f"{name}={value}" for name, value in arguments.items())])
    lines.append(f"trace = train({call})")
    lines.append("print(trace.updates_per_epoch, trace.weights[-1], trace.biases[-1])")
    return "\n".join(lines)
