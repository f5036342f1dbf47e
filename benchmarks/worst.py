"""The costliest files, links and settings known, and what they do to another visitor."""

import asyncio
import time
from collections.abc import Callable, Iterator

import numpy as np

from benchmarks.classroom import Tally, Visitor, connection
from benchmarks.timing import row, table
from perceptron import datasets
from perceptron.arrays import Bools, Floats, Ints
from perceptron_ui.files import loading
from perceptron_ui.model import events
from perceptron_ui.model.apply import apply
from perceptron_ui.model.state import State
from perceptron_ui.model.text import plain
from perceptron_ui.scenes.pages.experiments.survey import survey
from perceptron_ui.scenes.view import view
from perceptron_ui.scenes.wire.payload import to_json
from tests import harness

LONG = "epochs=10000"
RANDOM = f"{LONG}&order=random"
CHART = "experiments?data=own"
LINKS = (
    "lesson?",
    f"xor?{RANDOM}&view=layer&w=1e30,1",
    f"xor?{RANDOM}&view=layer&w=1e30,-1e30",
    f"xor?{RANDOM}&start=random&eta=0.3333333333333333",
    f"proof?{RANDOM}&size=5000&margin=0.05&w=1e30,-1e30",
    f"experiments?{RANDOM}&data=clouds&size=5000&noise=50&kept=run&B.order=random",
    f"experiments?{LONG}&data=clouds&size=5000&margin=0.05&experiment=fan",
    f"experiments?{LONG}&data=iris&species=versicolor-virginica",
)


def files() -> Iterator[tuple[str, Floats, Ints | Bools, str]]:
    X, y = datasets.separable(100_000, noise=0.05)
    equal, opposed, X = X[:, [0, 0]], X[:, [0, 0]], X.round(2)
    opposed[7] = 1e15, -1e15
    digits = np.random.default_rng(0).integers(10, size=(60_000, 198)).astype(float)

    def with_outliers(*values: float) -> Floats:
        spoilt = X.copy()
        spoilt[7 : 7 + len(values), 0] = values
        return spoilt

    far_out = with_outliers(999_999_999)
    one_flipped = (X[:, 0] > 0) ^ (np.arange(len(X)) == 7)
    another_flipped = (equal[:, 0] > 0) ^ (np.arange(len(X)) == 500)
    yield "Two decimals, 5% noise", X, y, "points?"
    yield "One cell 999999999", far_out, y, "points?"
    yield "One cell −999999999", with_outliers(-999_999_999), y, "points?"
    yield "Ten cells ±10¹⁵", with_outliers(*[1e15, -1e15] * 5), y, "points?"
    yield "All zeros", 0 * X, y, "points?start=random&eta=1e-9"
    yield "Repeated thirds", X.round() / 3, y, "points?"
    yield "Repeated thirds, one wrong label", X.round() / 3, one_flipped, f"points?{RANDOM}"
    yield "Values near 10⁻¹⁴", X * 1e-14, y, "points?"
    yield "One wrong label", X, one_flipped, f"points?{RANDOM}"
    yield "A huge start", X, y, "points?w=1e30,-1e30"
    yield "Equal columns, a huge start", equal, another_flipped, "points?w=1e30,-1e30"
    yield "Equal columns but for (10¹⁵, −10¹⁵)", opposed, another_flipped, "points?"
    yield "60,000 × 8 thirds", digits[:, :8] % 4 / 3, y[:60_000], "points?"
    yield "25,000 × 198 digits", digits[:25_000], y[:25_000], "points?"
    yield "The chart", X, y, CHART
    yield "The chart, one cell 999999999", far_out, y, CHART
    yield "The chart, separable, one cell 999999999", far_out, far_out[:, 0] > 0, CHART
    yield "The chart, 25,000 × 198 digits", digits[:25_000], y[:25_000], CHART
    yield "The fan", X, X[:, 0] > 0, "experiments?data=own&experiment=fan"
    yield "Two runs", X, y, "experiments?data=own&experiment=standardise"


def as_csv(X: Floats, y: Ints | Bools, number: int) -> bytes:
    """The `number` goes into the names, so that no file finds another's work in a cache."""
    names = [f"x{number}_{at}" for at in range(X.shape[1])]
    rows = (map(plain, row) for row in np.column_stack((X, y)).tolist())
    return "\n".join(map(",".join, ([*names, "label"], *rows))).encode()


def show(link: str, content: bytes = b"") -> None:
    page, query = link.split("?")
    state = apply(State(), loading.load("file", content)) if content else State()
    assert len(state.work.own.points) or not content, "the file was refused"
    shown = view(apply(state, events.Opened(page, f"v=2&{query}", "")), page)
    to_json(shown.scene)
    if shown.setup.explores_weights:  # as if the chart under it were open
        survey(shown.runs[0], on_progress=lambda _: None)


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


async def longest_wait(port: int, link: str) -> float:
    """Of a visitor who keeps changing η while another opens the link, in ms."""
    path, query = link.split("?")
    async with connection(port) as first, connection(port) as second:
        bystander, waits = Visitor(first, "iris", Tally()), list[float]()
        await bystander.open("v=2")
        costly = asyncio.create_task(Visitor(second, path, Tally()).open(f"v=2&{query}"))
        while not costly.done():
            began = time.perf_counter()
            await bystander.set_rate(0.2 + len(waits) / 100)
            waits.append(time.perf_counter() - began)
            await asyncio.sleep(0.1)
        await costly
    return 1000 * max(waits)


def main() -> None:
    table("The worst files, of 100,000 rows unless stated", "File", "Link", "CPU, s")
    for number, (name, X, y, link) in enumerate(files()):
        row(name, f"`{link}`", cpu_seconds(show, link, as_csv(X, y, number)))
    table("The worst links", "Link", "CPU, s", "Another visitor's longest wait, ms")
    with harness.serve() as server:
        for link in LINKS:
            row(f"`{link}`", cpu_seconds(show, link), asyncio.run(longest_wait(server.port, link)))
