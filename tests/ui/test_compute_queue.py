from concurrent.futures import ThreadPoolExecutor
from threading import Event

from perceptron_ui.server import compute_queue


def test_a_visitor_waits_for_a_turn_but_not_for_ever(monkeypatch):
    queue, entered = compute_queue.ComputeQueue(), Event()

    def second():
        with queue.take():
            entered.set()

    with ThreadPoolExecutor() as pool:
        monkeypatch.setattr(compute_queue, "PATIENCE", 60)
        with queue.take():
            pool.submit(second)
            assert not entered.wait(0.2)
        assert entered.wait(10)

        entered.clear()
        monkeypatch.setattr(compute_queue, "PATIENCE", 0.05)
        with queue.take():
            pool.submit(second)
            assert entered.wait(10)
