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
from perceptron_ui import links
from perceptron_ui.model.points import Points
from tests import harness

VISITORS = 60
SECONDS = 120
PAUSE = 5
PAGES = ("", "iris", "points", "xor", "proof", "experiments", "neuron")


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: int = 0
    mix_ups: int = 0


async def rerun(socket: ClientConnection, request: BackMsg, tally: Tally) -> tuple[Any, str]:
    """The scene that comes back, and the id of the learning rate's field."""
    await socket.send(request.SerializeToString())
    scene, rate_field = None, ""
    while True:
        message = ForwardMsg.FromString(await socket.recv(decode=False))
        element = message.delta.new_element
        tally.errors += element.HasField("exception")
        if element.HasField("bidi_component"):
            scene = json.loads(element.bidi_component.bytes)
        if element.number_input.id.endswith("-eta"):
            rate_field = element.number_input.id
        if message.HasField("script_finished"):
            return scene, rate_field


async def attend(port: int, seat: int, tally: Tally) -> None:
    rng = random.Random(seat)
    X, y = datasets.separable(30, seed=seat)
    mine = links.write({}, Points(X.round(2), y))
    request = BackMsg()
    request.rerun_script.page_name = PAGES[seat % len(PAGES)]
    request.rerun_script.query_string = mine
    await asyncio.sleep(rng.uniform(0, PAUSE))
    async with connect(
        f"ws://127.0.0.1:{port}/_stcore/stream", max_size=None, proxy=None
    ) as socket:
        _, rate_field = await rerun(socket, request, tally)
        rate = request.rerun_script.widget_states.widgets.add(id=rate_field)
        for _ in range(SECONDS // PAUSE):
            rate.double_value = round(rng.uniform(0.05, 2), 4)
            began = time.perf_counter()
            scene, _ = await rerun(socket, request, tally)
            tally.waits.append(time.perf_counter() - began)
            own_points = scene["server"]["link"].endswith(mine.partition("&")[2])
            tally.mix_ups += not own_points or scene["runs"][0]["eta"] != rate.double_value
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


def main() -> None:
    with harness.serve() as server:
        asyncio.run(lesson(server))
