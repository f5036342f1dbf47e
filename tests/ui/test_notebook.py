import json
import re
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from perceptron import Perceptron, check, datasets, train
from perceptron_ui import show
from tests.harness import ROOT
from tests.ui.helpers import unpacked

IRIS = datasets.iris()


def scene_in(player):
    return json.loads(re.search(r'id="scene">(.*?)</script>', player.page)[1])


def test_show_needs_only_numpy():
    program = (
        "import sys; from perceptron import *; from perceptron_ui import show;"
        "show(train([[0, 1], [1, 0]], [0, 1]))._repr_html_();"
        "assert not {'pandas', 'plotly', 'streamlit', 'IPython'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    "trace",
    [
        train(*IRIS, order="reshuffled", seed=3, eta=0.1, w0=(1, -1), b0=2),
        train(*IRIS, order="random", picks=[7], max_updates=3),
        train(*datasets.separable(6000, dimension=5), fit_bias=False, b0=-0.5, max_epochs=3),
        Perceptron(n_iter=4).fit(IRIS[0], np.array(["</script>", "{b}"])[IRIS[1]]).trace_,
    ],
)
def test_it_plays_the_very_run_and_saves_it(trace, tmp_path):
    player = show(trace)
    assert np.array_equal(unpacked(scene_in(player)["runs"][0]["states"], "<f8"), trace.states.flat)
    player.save(tmp_path / "run.html")
    assert (tmp_path / "run.html").read_text(encoding="utf-8") == player.page
    assert len(repr(trace)) < 120


def test_a_check_opens_on_the_first_wrong_update_or_as_near_as_there_is():
    states = train(*IRIS).states
    for theirs, step, ghost in (
        ([*states[:4], [9, 9, 9]], 4, [9, 9, 9]),
        (states[:4], 4, None),
        ([*states, [9, 9, 9]], 10, [9, 9, 9]),
    ):
        guess = scene_in(show(check(*IRIS, theirs)))["guess"]
        assert (guess["step"], guess["weights"]) == (step, ghost)
    assert "All 10 updates are right" in scene_in(show(check(*IRIS, states)))["lead"]
    with pytest.raises(ValueError, match="not a Perceptron"):
        show(Perceptron())


@pytest.mark.parametrize(
    ("b_line", "verdict"),
    [("b + (label", "w is right, but b is not"), ("b + eta * (label", "All 10 updates are right")],
)
def test_the_lab_runs_with_its_mistake_and_mended(b_line, verdict, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    text = (ROOT / "examples" / "lab.ipynb").read_text(encoding="utf-8")
    lab = NotebookClient(nbformat.reads(text.replace("b + (label", b_line), 4)).execute()
    outputs = [output["data"] for cell in lab.cells for output in cell.get("outputs", [])]
    assert verdict in outputs[1]["text/plain"]
    assert [output.get("text/html", "")[:7] for output in outputs[2:]] == ["<iframe"] * 2
