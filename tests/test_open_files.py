"""A class leaves and returns, on a server that may open few files."""

import sys
from contextlib import ExitStack

import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from perceptron_ui.server import open_files
from tests import harness

VISITORS = 60
COMMAND = (sys.executable, "-c", "from perceptron_ui.server.launcher import main; main()")
with_ulimit = pytest.mark.skipif(sys.platform != "linux", reason="reads limits as only Linux can")


def limited(options, command):
    return ["sh", "-c", f'ulimit {options} && exec "$@"', "sh", *command]


def open_files_during_a_class(server):
    request = BackMsg()
    request.rerun_script.page_name = ""
    with ExitStack() as room:
        for _ in range(VISITORS):
            address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
            socket = room.enter_context(connect(address, max_size=None, proxy=None))
            socket.send(request.SerializeToString())
            while not ForwardMsg.FromString(socket.recv(timeout=30)).HasField("script_finished"):
                pass
        return psutil.Process(server.pid).num_fds()


@with_ulimit
def test_a_visitor_holds_one_file_and_none_after_leaving():
    with harness.serve(limited("-n 256", harness.APP)) as server:
        idle = psutil.Process(server.pid).num_fds()
        for _ in range(3):  # by the third class, Streamlit is discarding the first one's sessions
            assert open_files_during_a_class(server) <= idle + VISITORS + 5
        log = server.log.read_text()
    assert not [word for word in ("Traceback", "event loop", "open files") if word in log]


@with_ulimit
@pytest.mark.parametrize("command", [harness.APP, COMMAND])
def test_the_soft_limit_is_raised_at_start(command, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(harness.ROOT))
    with harness.serve(limited("-S -n 256", command)) as server:
        soft, hard = psutil.Process(server.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == min(hard, open_files.WANTED) > 256


def test_windows_starts_without_the_resource_module(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "resource", None)  # so that importing it raises
    assert open_files.raise_limit() is None
