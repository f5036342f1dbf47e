"""A class of visitors on one local server, speaking Streamlit's own protocol."""

import asyncio
import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.timing import row, table
from perceptron import datasets
from perceptron_ui.model import link_points
from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.points import Points
from tests import harness

VISITORS = 60
SECONDS = 120
PAUSE = 5
PATHS = [page.path for page in PAGES.values() if "eta" in page.offers and page.runs == 1]


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: int = 0
    mix_ups: int = 0


class Visitor:
    """As much of a tab as the server can tell: it hands over a link, and changes η."""

    def __init__(self, socket: ClientConnection, path: str, tally: Tally) -> None:
        self.socket, self.path, self.tally = socket, path, tally
        self.request = BackMsg()
        self.request.rerun_script.page_name = path
        self.stage = self.session = ""
        self.sent = 0

    async def open(self, query: str, fragment: str = "") -> Any:
        self.session = (await self.rerun())["session"]
        return await self.send({"type": "Opened", "query": query, "fragment": fragment})

    async def set_rate(self, rate: float) -> Any:
        """Through a rerun, which is the slower of a tab's two ways."""
        return await self.send({"type": "Operated", "name": "eta", "value": rate})

    async def send(self, event: dict[str, Any]) -> Any:
        self.sent += 1
        message = {
            "to": self.session,
            "serial": self.sent,
            "kept": None,
            "holds": [],
            "positions": {},
            "asks": {},
            "events": [event | {"path": self.path, "number": self.sent}],
        }
        widgets = self.request.rerun_script.widget_states.widgets
        del widgets[:]
        widgets.add(id=self.stage, json_value=json.dumps({"message": message}))
        return await self.rerun()

    async def rerun(self) -> Any:
        await self.socket.send(self.request.SerializeToString())
        reply = None
        while True:
            message = ForwardMsg.FromString(await self.socket.recv(decode=False))
            element = message.delta.new_element
            self.tally.errors += element.HasField("exception")
            if element.bidi_component.bytes:
                self.stage = element.bidi_component.id
                reply = json.loads(element.bidi_component.bytes)
            if message.HasField("script_finished"):
                return reply


def connection(port: int) -> connect:
    return connect(f"ws://127.0.0.1:{port}/_stcore/stream", max_size=None, proxy=None)


async def attend(port: int, seat: int, tally: Tally) -> None:
    rng = random.Random(seat)
    X, y = datasets.separable(30, seed=seat)
    mine = Points(X.round(2), y)
    await asyncio.sleep(rng.uniform(0, PAUSE))
    async with connection(port) as socket:
        visitor = Visitor(socket, PATHS[seat % len(PATHS)], tally)
        await visitor.open("v=2", link_points.write(mine))
        for _ in range(SECONDS // PAUSE):
            rate, began = round(rng.uniform(0.05, 2), 4), time.perf_counter()
            reply = await visitor.set_rate(rate)
            tally.waits.append(time.perf_counter() - began)
            got = (
                reply["savedWork"]["attachments"]["points"],
                reply["showing"]["scene"]["runs"][0]["eta"],
            )
            tally.mix_ups += got != (mine.digest, rate)
            await asyncio.sleep(PAUSE - tally.waits[-1])


async def lesson(server: harness.Server) -> None:
    tally, process, memory = Tally(), psutil.Process(server.pid), []
    visitors = asyncio.gather(*(attend(server.port, seat, tally) for seat in range(VISITORS)))
    for _ in range(4):
        await asyncio.sleep(SECONDS / 4)
        memory.append(f"{process.memory_info().rss / 2**20:.0f}")
    await asyncio.wait_for(visitors, timeout=60)
    median, p95 = np.percentile(tally.waits, [50, 95]) * 1000
    headings = "Changes", "Median, ms", "p95, ms", "Errors", "Mix-ups", "MB, every 30 s"
    table(f"{VISITORS} visitors for {SECONDS} s", *headings)
    row(len(tally.waits), float(median), float(p95), tally.errors, tally.mix_ups, ", ".join(memory))


async def arrival(port: int, name: str, path: str, query: str) -> None:
    """All at once, each with data of their own."""
    tally, began = Tally(), time.perf_counter()

    async def arrive(seat: int) -> None:
        async with connection(port) as socket:
            reply = await Visitor(socket, path, tally).open(f"{query}&draw={seat}")
            tally.errors += not reply["showing"]["scene"]["runs"]
            tally.waits.append(1000 * (time.perf_counter() - began))

    await asyncio.gather(*map(arrive, range(VISITORS)))
    row(name, float(np.median(tally.waits)), max(tally.waits), tally.errors)


def main() -> None:
    with harness.serve() as server:
        table(f"{VISITORS} visitors arriving at once", "At", "Median, ms", "Last, ms", "Errors")
        noisy = "v=2&data=clouds&size=100&noise=10&order=random"
        for name, path, query in (
            ("Experiments, on a server just started", "experiments", "v=2&data=clouds&size=100"),
            ("Experiments, noisy, random order", "experiments", noisy),
            ("Two such runs", "experiments", f"{noisy}&experiment=order&B.order=random"),
            ("Exercises", "", "v=2&data=exercise"),
            (
                "A link of version 1, noisy, random order",
                "experiments",
                "data=clouds&noise=10&order=random",
            ),
        ):
            asyncio.run(arrival(server.port, name, path, query))
        asyncio.run(lesson(server))
