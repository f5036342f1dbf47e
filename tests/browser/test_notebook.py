"""The lab in real JupyterLab, and the saved player's own address."""

import secrets
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests import harness
from tests.browser.driver import Tab


@pytest.fixture
def lab(tmp_path, monkeypatch):
    shutil.copy(harness.ROOT / "examples" / "lab.ipynb", tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(harness.ROOT))
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    port, token = harness.free_port(), secrets.token_hex()
    flags = (
        f"--ip=127.0.0.1 --port={port} --IdentityProvider.token={token} --no-browser --allow-root "
        "--LabApp.news_url= --LabApp.extension_manager=readonly --expose-app-in-browser "
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
    )
    process = subprocess.Popen([sys.executable, "-m", "jupyterlab", *flags.split()], cwd=tmp_path)
    try:
        harness.wait_for(process, port, "/api")
        yield f"http://127.0.0.1:{port}/lab/tree/lab.ipynb?token={token}"
    finally:
        process.terminate()
        process.wait()


def test_two_runs_play_in_jupyterlab_and_keep_their_keys_to_themselves(browser, lab):
    page = browser.new_page(viewport={"width": 1400, "height": 2600})
    page.goto(lab)
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=60_000)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    expect(page.locator(".jp-OutputArea iframe")).to_have_count(2, timeout=60_000)
    checked, plain = (Tab(page, f".jp-OutputArea iframe >> nth={at}") for at in (0, 1))
    expect(checked.shows(step=1).part("reply")).to_contain_text("w is right, but b is not")
    expect(checked.part("ghost-boundary")).to_be_visible()

    plain.shows(step=0).press("Next update").keys("ArrowRight", "ArrowDown").shows(step=3)
    checked.shows(step=1).press("Next update").keys("PageDown").shows(step=3)
    page.locator(".jp-CodeCell .cm-content").first.click()
    checked.keys("ArrowRight", "End", " ").shows(step=3)
    plain.shows(step=3).press("Back").keys("p", "PageDown").press("Away from x").shows(step=3)
    expect(plain.part("reply")).to_have_text("Right.")
    assert checked.overflow() == plain.overflow() == plain.complaints == []
    page.context.close()


def test_a_saved_player_opens_as_it_was_saved_and_follows_its_address(visit, tmp_path):
    tab = visit("/?v=2&step=2").keys("p", "PageDown").click_text("Hand it out")
    file = tab.download("Offline player (HTML)", tmp_path).as_uri()
    player = visit(file).shows(step=2, frame="ask").keys("PageDown").shows(step=3)
    expect(player.page).to_have_url(f"{file}#step=3&predict=1")
    player.reload().shows(step=3).keys("PageDown").shows(frame="ask")
    player.open(f"{file}#step=6").shows(step=6).keys("PageDown").shows(step=7)
    player.open(f"{file}?step=5").shows(step=5)
    player.open(f"{file}#step=nonsense").shows(step=2, frame="ask")
