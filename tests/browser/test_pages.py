"""XOR, the proof, the experiments and the neuron."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.driver import degrees


def test_xor_cycles_for_as_long_as_it_plays(visit):
    tab = visit("/xor").press("End")
    expect(tab.ending).to_contain_text("These are the weights of update 6 again")
    assert tab.centre("witness")[1] == pytest.approx(tab.pixel(0.5, 0.5)[1], abs=3)
    tab.stage.get_by_label("Speed").select_option("4")
    tab.press("Play")
    tab.page.wait_for_function(
        """() => {
            const step = document.querySelector("[data-step]").dataset.step;
            if (!window.seen?.endsWith(step)) window.seen = `${window.seen} ${step}`;
            return window.seen.includes("11 12 13 14 15");
        }"""
    )
    expect(tab.story).to_contain_text("lap")
    tab.press("Pause").click_text("(1, 1) → 0").press("End")
    expect(tab.stage.locator("h1")).to_have_text("OR")
    expect(tab.ending).to_contain_text("Converged")


def test_the_reason_and_both_ways_out(visit):
    tab = visit("/xor").click_text("The reason")
    expect(tab.stage).to_contain_text(re.compile("w₁ \\+ w₂ \\+ 2b ≥ 0.*w₁ \\+ w₂ \\+ 2b < 0"))
    tab.click_text("Way out: a new feature").shows(steps=29).press("End")
    expect(tab.story).to_contain_text("(2, 2, −5)")
    expect(tab.part("boundary-plane")).to_be_visible()
    from_a_link = visit(tab.settle().page.url)
    assert tab.line("w") == pytest.approx(from_a_link.line("w"), abs=0.5)  # the same camera
    tab.click_text("Way out: a second layer")
    tab.page.mouse.move(*tab.pixel(1, 1))
    flow = tab.part("network").get_by_role("img")
    expect(flow).to_have_accessible_name(re.compile("OR is 1, h₂: NAND is 0, AND is 0"))
    expect(tab.ending).to_contain_text("the network computes XOR")


def test_a_turned_camera_stays_put_between_steps(visit):
    tab = visit("/iris?v=2&features=sepal_length,petal_length,petal_width&step=2")
    before, middle = tab.line("w"), tab.centre("plane")
    turned = tab.drag(middle, middle + np.array([90, 20])).line("w")
    assert turned != pytest.approx(before, abs=5)
    assert tab.press("Next update", "Back").settle().line("w") == pytest.approx(turned)


def test_the_proof_sets_the_count_beside_the_bound(visit):
    tab = visit("/proof?v=2&data=iris").press("End")
    expect(tab.stage).to_contain_text("more than 389. This run takes 10 updates")
    expect(tab.press("Back").story).to_contain_text("≥ 4.317")  # 10 ηγ
    tab.choose("Data", "XOR gate").press("Reset")
    expect(tab.stage).to_contain_text("there is no wall")
    tab.click_text("Narrow the margin, and both the updates and their bound grow")
    expect(tab.page.locator(".js-plotly-plot .scatterlayer .trace")).to_have_count(2)


def test_dragging_the_start_of_run_b_leaves_run_a_alone(visit):
    tab = visit("/experiments?v=2&experiment=order&w=1,2&B.w=2,-1")
    before, a, tip = tab.query(), tab.line("w"), tab.part("w-handle").nth(1).bounding_box()
    start = np.array([tip["x"] + tip["width"] / 2, tip["y"] + tip["height"] / 2])
    after = tab.drag(start, start + np.array([-15, 25])).query()
    assert after["B.w"] != before["B.w"]
    assert (after["w"], after.get("b")) == ("1,2", None)
    assert degrees(tab.arrow("w"), (a[1] - a[0]) * [1, -1]) < 0.01


def test_the_neuron_follows_the_probe_and_checks_the_challenge(visit):
    tab = visit("/neuron").type("w₁", 1).type("w₂", 1)
    tab.drag(tab.centre("probe-handle"), tab.pixel(-1, 0.5))
    expect(tab.part("neuron")).to_contain_text("z = −0.1")
    expect(tab.part("neuron").locator(".answer")).to_have_text("0")
    assert tab.line("shadow")[1] == pytest.approx(tab.pixel(-0.25, -0.25), abs=1)
    expect(visit(tab.page.url).part("neuron")).to_contain_text("z = −0.1")
    expect(tab.press("Next update").part("probe-handle")).to_be_hidden()
    expect(tab.type("b", -1.5).story).to_contain_text("These weights make AND")
    tab.press("Play", "Let the rule find it").shows(step=1, steps=16)
    expect(tab.click_text("NAND").press("End").ending).to_contain_text("The rule found NAND")
    expect(tab.page.get_by_test_id("stCode")).to_contain_text("return w + eta * y * x")
