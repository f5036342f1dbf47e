"""A real server and a real browser, for the benchmarks and the browser tests alike."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parent.parent
STREAMLIT = (sys.executable, "-m", "streamlit", "run")
APP = (*STREAMLIT, str(ROOT / "app.py"))


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serve(command: Sequence[str] = APP, prefix: str = "", port: int = 0) -> Iterator[Server]:
    """Start the command on a free port, outside the checkout, and stop it afterwards."""
    port = port or free_port()
    flags = [f"--server.port={port}", "--server.headless=true", f"--server.baseUrlPath={prefix}"]
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "log").open("w") as log:
        process = subprocess.Popen([*command, *flags], cwd=folder, stdout=log, stderr=log)
        server = Server(port, process.pid, Path(log.name))
        try:
            wait_for(process, port, f"{prefix}/_stcore/health", server.log.read_text)
            yield server
        finally:
            process.kill()
            process.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_for(
    process: "subprocess.Popen[bytes]", port: int, path: str, log: Callable[[], str] = str
) -> None:
    deadline = time.monotonic() + 60
    while not _answers(port, path):
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"the server did not start:\n{log()}")
        time.sleep(0.1)


def _answers(port: int, path: str) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=2)
    with suppress(OSError):
        connection.request("GET", path)
        return connection.getresponse().status == 200
    return False


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser named by $CHROMIUM, or the system's, or else Playwright's own."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def static_host(folder: Path) -> Iterator[str]:
    """The plainest server of files, and its address."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(folder))) as host:
        # A page that is left while it loads is no error.
        host.handle_error = lambda *_: None  # type: ignore[method-assign]
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()
