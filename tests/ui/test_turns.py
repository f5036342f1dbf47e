from concurrent.futures import ThreadPoolExecutor
from threading import Event

from perceptron_ui.server import turns


def test_a_visitor_waits_for_a_turn_but_not_for_ever(monkeypatch):
    queue, entered = turns.Turns(), Event()

    def second():
        with queue.take():
            entered.set()

    with ThreadPoolExecutor() as pool:
        monkeypatch.setattr(turns, "PATIENCE", 60)
        with queue.take():
            pool.submit(second)
            assert not entered.wait(0.2)
        assert entered.wait(10)

        entered.clear()
        monkeypatch.setattr(turns, "PATIENCE", 0.05)
        with queue.take():
            pool.submit(second)
            assert entered.wait(10)
