"""Links of version 1, rewritten as today's. What they omit has version 1's defaults.

If you change a default, write the old one in here. The stored links in tests/ui fail until you do.
"""

from typing import Any

from perceptron.arrays import Floats
from perceptron_ui.model.experiments import backward_start, random_start, typeable
from perceptron_ui.model.points import Points
from perceptron_ui.model.settings import Key, keyed
from perceptron_ui.model.text import quoted

_OF_A_RUN = ("eta", "start", "w", "b", "seed", "order", "picks", "standardise")
_RENAMED = {f"{name}2": f"B.{name}" for name in _OF_A_RUN}
_EXPERIMENTS = dict.fromkeys("1234", "pair") | {"5": "order", "6": "standardise"}
_EXAMPLES_WITHOUT_BIAS = ("mit", "mit-one-class", "hagan")


def migrated(page: str, parts: dict[str, str], ignored: list[str]) -> tuple[dict[str, str], str]:
    """Today's parts, and the number of the experiment whose runs are still to be filled in."""
    compares = page == "experiments"
    parts = {_RENAMED.get(name, name) if compares else name: text for name, text in parts.items()}

    def ignore(name: str, reason: str) -> None:
        if name in parts and (text := parts.pop(name)) != "0":
            ignored.append(f"{quoted(f'{name}={text}')} ({reason})")

    for run in ("", "B.") if compares else ("",):
        start = parts.get(f"{run}start")
        # Today, w or b alone means a typed start. In version 1 it did not.
        if start not in ("zero", "random", "typed") and not _opened_typed(page, parts):
            ignore(f"{run}w", "it needs start=typed")
            ignore(f"{run}b", "it needs start=typed")
        if not _had_bias(page, parts):
            ignore(f"{run}b", "no bias is learnt")
    if page == "proof":
        parts.setdefault("data", "clouds")
    if page == "xor" and parts.get("view") == "feature":
        parts.setdefault("ties", "positive")
    if not compares:
        return parts, ""
    if parts.get("experiment", "1") not in _EXPERIMENTS:
        ignore("experiment", "not one of the choices")
    number = parts.get("experiment", "1")
    defaults = {"data": "iris" if number == "6" else "starter", "epochs": "1000"}
    return defaults | parts | {"experiment": _EXPERIMENTS[number]}, number


def runs_of_experiment(number: str, points: Points) -> dict[Key, Any]:
    """Experiments 1 to 4 made their starts to suit the points."""

    def typed(w: Floats, eta: float) -> dict[str, Any]:
        return {"eta": eta, "start": "typed", "w": tuple(typeable(w).tolist())}

    random, backward = random_start(points), backward_start(points, 3)
    a, b = {
        "1": ({"eta": 0.1}, {"eta": 1.0}),
        "2": (typed(random, 0.1), typed(random, 1.0)),
        "3": (typed(random, 0.1), typed(10 * random, 1.0)),
        "4": (typed(backward, 1.0), typed(backward, 0.02)),
    }.get(number, ({}, {}))
    return keyed(a) | keyed(b, run=1)


def _opened_typed(page: str, parts: dict[str, str]) -> bool:
    if page == "experiments":
        return parts.get("experiment") in ("2", "3", "4")
    data = parts.get("data", "starter" if page == "learn" else "")
    return page == "neuron" or (page in ("learn", "proof") and data in ("starter", "hagan"))


def _had_bias(page: str, parts: dict[str, str]) -> bool:
    if page in ("xor", "neuron"):
        return True
    example = parts.get("data") if page in ("learn", "proof", "experiments") else None
    return parts.get("bias", "0" if example in _EXAMPLES_WITHOUT_BIAS else "1") != "0"
