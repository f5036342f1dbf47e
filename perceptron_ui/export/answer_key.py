"""A run as a table with one row an update."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from perceptron_ui.model.runs import Run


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
    if run.training.ties == "mistake":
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
