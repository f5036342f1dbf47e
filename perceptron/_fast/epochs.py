"""Cut a run into epochs: first the caller's picks, then the visiting order or random draws."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, repeat

import numpy as np

from perceptron._fast.block_search import BlockSearch
from perceptron.settings import Schedule

Epoch = Callable[[], None]


def epochs(search: BlockSearch, schedule: Schedule) -> Iterator[Epoch]:
    """The run's epochs, without end. Calling one makes its updates."""
    if schedule.order == "random":
        return _random_epochs(search, schedule)
    return _ordered_epochs(search, schedule)


def _ordered_epochs(search: BlockSearch, schedule: Schedule) -> Iterator[Epoch]:
    """A pick that does not lie ahead in the order opens a new epoch."""

    def epoch(picks: list[int], go_on_from: int) -> None:
        for row in _checked_picks(search, picks):
            search.update_on(row)
        search.finish_epoch(go_on_from)

    picked: list[int] = []
    position = 0
    for row in schedule.picks:
        _require_row(search, row)
        at = int((search.rows == row).argmax())
        if at < position:
            yield partial(epoch, picked, len(search.rows))
            picked = []
        picked.append(row)
        position = at + 1
    yield partial(epoch, picked, position)
    yield from repeat(search.finish_epoch)


def _random_epochs(search: BlockSearch, schedule: Schedule) -> Iterator[Epoch]:
    rng = np.random.default_rng(schedule.seed)
    drawn = iter(lambda: search.random_mistake(rng), None)
    mistakes = chain(_checked_picks(search, schedule.picks), drawn)

    def epoch() -> None:
        for row in islice(mistakes, len(search.rows)):
            search.update_on(row)

    return repeat(epoch)


def _checked_picks(search: BlockSearch, picks: Sequence[int]) -> Iterator[int]:
    for row in picks:
        _require_row(search, row)
        if not len(search.mistakes(np.array([row]))):
            number = len(search.indices) + 1
            raise ValueError(f"pick {number} is row {row}, which is not misclassified by then")
        yield int(row)


def _require_row(search: BlockSearch, row: int) -> None:
    if row >= len(search.rows):
        raise ValueError(f"pick {row} is out of range: the rows are 0 to {len(search.rows) - 1}")
