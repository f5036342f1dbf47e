"""A queue, so that the server computes for one visitor at a time.

numpy releases Python's global lock at every small operation, and the threads then fight over it.
So sixty runs at once take three times as long as sixty in a row.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

PATIENCE = 0.4  # seconds, after which a long computation lets one more visitor go on beside it


class ComputeQueue:
    def __init__(self) -> None:
        self._lock = Lock()
        self._began = 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        while not (is_held := self._lock.acquire(timeout=PATIENCE / 4)):
            if time.monotonic() - self._began > PATIENCE:
                break
        self._began = time.monotonic()
        try:
            yield
        finally:
            if is_held:
                self._lock.release()


QUEUE = ComputeQueue()  # one queue for Streamlit's reruns and the shortcut alike
