"""Links of version 1, rewritten as today's. What they leave out had that release's defaults.

Whoever changes a default must write the old one in here; the stored links in tests/ui will say so.
"""

from perceptron_ui.model.text import quoted

_OF_A_RUN = ("eta", "start", "w", "b", "seed", "order", "picks", "standardise")
_RENAMED = {f"{name}2": f"B.{name}" for name in _OF_A_RUN}
_EXAMPLES_WITHOUT_BIAS = ("mit", "mit-one-class", "hagan")


def migrated(page: str, parts: dict[str, str], ignored: list[str]) -> dict[str, str]:
    compares = page == "experiments"
    parts = {_RENAMED.get(name, name) if compares else name: text for name, text in parts.items()}

    def ignore(name: str, reason: str) -> None:
        if name in parts and (text := parts.pop(name)) != "0":
            ignored.append(f"{quoted(f'{name}={text}')} ({reason})")

    for run in ("", "B.") if compares else ("",):
        start = parts.get(f"{run}start")
        # Today, w or b alone means a typed start. Then it did not.
        if start not in ("zero", "random", "typed") and not _opened_typed(page, parts):
            ignore(f"{run}w", "it needs start=typed")
            ignore(f"{run}b", "it needs start=typed")
        if not _had_bias(page, parts):
            ignore(f"{run}b", "no bias is learnt")
    if page == "proof":
        parts.setdefault("data", "clouds")
    if page == "xor" and parts.get("view") == "feature":
        parts.setdefault("ties", "positive")
    return parts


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
