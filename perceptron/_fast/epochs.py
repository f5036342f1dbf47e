"""Cut a run into epochs: first the caller's picks, then the visiting order or random draws."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, repeat

import numpy as np

from perceptron._fast.block_search import BlockSearch
from perceptron._fast.cycles import CycleWatch
from perceptron.settings import Schedule

Epoch = Callable[[], None]


def epochs(search: BlockSearch, schedule: Schedule) -> Iterator[Epoch]:
    """The run's epochs, without end. Calling one makes its updates.

    After the picks, and in an order that draws no more random numbers, the same weights must lead
    to the same updates. So `CycleFound` is raised when the weights repeat.
    """
    if schedule.goes_through_the_rows:
        return _passes(search, schedule)
    later = _first_mistakes(search) if schedule.order == "restart" else _draws(search, schedule)
    mistakes = chain(_validated_picks(search, schedule.picks), later)

    def epoch() -> None:
        for row in islice(mistakes, len(search.rows)):
            search.update_on(row)

    return repeat(epoch)


def _passes(search: BlockSearch, schedule: Schedule) -> Iterator[Epoch]:
    """One epoch for each pass through the rows.

    A pick whose row the current pass has already gone by begins a new epoch.
    """
    watch = CycleWatch(search.exact)

    def epoch(picks: list[int], go_on_from: int) -> None:
        for row in _validated_picks(search, picks):
            search.update_on(row)
        search.finish_pass(go_on_from)

    def begin_another() -> None:
        if schedule.order == "reshuffled":
            search.reorder()
        elif len(search.indices) >= len(schedule.picks):
            watch.note(search.w)

    if not schedule.picks:
        watch.note(search.w)
    picked: list[int] = []
    position = 0
    for row in schedule.picks:
        _require_row(search, row)
        if row not in search.rows[position:]:
            yield partial(epoch, picked, len(search.rows))
            begin_another()
            picked = []
        picked.append(row)
        position = int((search.rows == row).argmax()) + 1
    yield partial(epoch, picked, position)
    while True:
        begin_another()
        yield search.finish_pass


def _first_mistakes(search: BlockSearch) -> Iterator[int]:
    watch = CycleWatch(search.exact)
    for row in iter(search.first_mistake, None):
        watch.note(search.w)
        yield row


def _draws(search: BlockSearch, schedule: Schedule) -> Iterator[int]:
    rng = np.random.default_rng(schedule.seed)
    return iter(lambda: search.random_mistake(rng), None)


def _validated_picks(search: BlockSearch, picks: Sequence[int]) -> Iterator[int]:
    for row in picks:
        _require_row(search, row)
        if not len(search.mistakes(np.array([row]))):
            number = len(search.indices) + 1
            raise ValueError(f"pick {number} is row {row}, which is not misclassified by then")
        yield int(row)


def _require_row(search: BlockSearch, row: int) -> None:
    if row >= len(search.rows):
        raise ValueError(f"pick {row} is out of range: the rows are 0 to {len(search.rows) - 1}")
