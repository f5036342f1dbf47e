"""A network between the browser and a test server, which can be slow, piecemeal or cut."""

import re
import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread

SEGMENT = 1448  # bytes of data in one Ethernet packet
_HEAD = re.compile(rb"(?:GET|PUT|POST|DELETE|OPTIONS|HEAD) /.*?\r\n\r\n", re.DOTALL)


class Relay:
    def __init__(self, target: int) -> None:
        self.target = target  # a port of 127.0.0.1
        self.round_trip = 0.0  # seconds
        self.in_pieces = False
        self.held: tuple[bytes, Event] | None = None  # a request with these bytes awaits the event
        self._is_cut = False
        self._sockets: list[socket.socket] = []
        self._sent: list[bytearray] = []
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        Thread(target=self._accept, daemon=True).start()

    @property
    def requests(self) -> list[str]:
        """The line and headers of each request, as a proxy could log them."""
        return [head.decode("latin-1") for sent in self._sent for head in _HEAD.findall(sent)]

    def cut(self) -> None:
        self._is_cut = True
        while self._sockets:
            _hang_up(self._sockets.pop())

    def mend(self) -> None:
        self._is_cut = False

    def close(self) -> None:
        self.cut()
        _hang_up(self._door)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                self._join(self._door.accept()[0])

    def _join(self, near: socket.socket) -> None:
        far = socket.socket()
        self._sockets += (near, far)
        if self._is_cut or far.connect_ex(("127.0.0.1", self.target)):
            _hang_up(near)
            return
        self._sent.append(sent := bytearray())
        for source, sink, copy in ((near, far, sent), (far, near, None)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            wire: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
            Thread(target=self._read, args=(source, wire, copy), daemon=True).start()
            Thread(target=self._write, args=(sink, wire), daemon=True).start()

    def _read(
        self, source: socket.socket, wire: SimpleQueue[tuple[float, bytes]], copy: bytearray | None
    ) -> None:
        with suppress(OSError):
            while data := source.recv(SEGMENT if copy is not None and self.in_pieces else 2**18):
                if copy is not None:
                    copy += data
                    if self.held and self.held[0] in data:
                        self.held[1].wait(60)
                wire.put((time.monotonic() + self.round_trip / 2, data))
        wire.put((0, b""))

    def _write(self, sink: socket.socket, wire: SimpleQueue[tuple[float, bytes]]) -> None:
        with suppress(OSError):
            for due, data in iter(wire.get, (0, b"")):
                # A pause between pieces, or the server would read several as one.
                time.sleep(max(due - time.monotonic(), 0.003 * self.in_pieces))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
