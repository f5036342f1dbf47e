"""Interleaved timing, and results as Markdown tables."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def alternate(*measures: Callable[[], float], rounds: int) -> list[float]:
    """Each one's median, taking turns so that the machine's moods fall on all alike."""
    results = [[measure() for measure in measures] for _ in range(rounds + 1)][1:]
    return [median(column) for column in zip(*results, strict=True)]


def race(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    return alternate(*(partial(milliseconds, work) for work in works), rounds=rounds)


def table(title: str, *headings: str) -> None:
    print(f"\n### {title}\n")
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells: object) -> None:
    def text(cell: object) -> str:
        if isinstance(cell, float):
            return f"{cell:,.0f}" if cell >= 100 else f"{cell:.2f}" if cell < 1 else f"{cell:.1f}"
        return f"{cell:,}" if isinstance(cell, int) else str(cell)

    print(f"| {' | '.join(map(text, cells))} |", flush=True)


def times(slower: float, faster: float) -> str:
    ratio = slower / faster
    return f"{ratio:.0f}×" if ratio >= 10 else f"{ratio:.1f}×" if ratio >= 1 else f"{ratio:.2f}×"
