"""`check`, on loops written as students write them, each with one mistake."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from perceptron import check, datasets, train
from perceptron._checking.conventions import as_arguments
from perceptron._checking.record import rerun
from tests.oracle import ORDERS, exercises

IRIS, AND, XOR = datasets.iris(), datasets.gate("AND"), datasets.gate("XOR")
TWENTY = np.array(datasets.EXAMPLES["starter"].X), np.array(datasets.EXAMPLES["starter"].y)


def usual_test(z, label):
    return (z >= 0) != (label == 1)


def usual_step(w, b, x, label, eta):
    return w + eta * (2 * label - 1) * x, b + eta * (2 * label - 1)


def loop(X, y, test=usual_test, step=usual_step, eta=1, w0=(0, 0), epochs=30, dtype=float):
    """A student's loop in plain floats. It records the start, and the weights after every point."""
    w, b = np.array(w0, dtype=dtype), 0
    states = [[*w, b]]
    for _ in range(epochs):
        for x, label in zip(X, y, strict=True):
            if test(w @ x + b, label):
                w[:], b = step(w, b, x, label, eta)
            states.append([*w, b])
    return np.array(states)


def verdict(result):
    assert bool(result) == result.ok
    return result.cause, result.update


@pytest.mark.parametrize("dtype", [float, np.float32])
def test_a_right_loop_is_right_however_it_is_recorded(dtype):
    states = loop(*IRIS, eta=0.1, w0=(0.3, -0.2), dtype=dtype)
    updates = states[1:][np.diff(states, axis=0).any(axis=1)]
    for recorded in (states, states[1:], updates, [states[0], *updates], updates.round(4).tolist()):
        result = check(*IRIS, recorded, eta=0.1, w0=(0.3, -0.2))
        assert (result.ok, result.cause, result.update) == (True, None, None)
    assert f"All {len(updates)} updates are right" in result.message


MISTAKES = {
    "sign": (lambda w, b, x, y, eta: usual_step(w, b, x, 1 - y, eta), "sign", "wrong sign"),
    "doubled": (lambda w, b, x, y, eta: usual_step(w, b, x, y, 2 * eta), "step", "pass eta=1.0"),
    "no η": (lambda w, b, x, y, eta: usual_step(w, b, x, y, 1), "step", "pass eta=1.0"),
    "no b": (lambda w, b, x, y, eta: (usual_step(w, b, x, y, eta)[0], b), "bias", "fit_bias=False"),
    "b for each feature": (
        lambda w, b, x, y, eta: (usual_step(w, b, x, y, eta)[0], b + 2 * eta * (2 * y - 1)),
        "bias",
        "once in each update",
    ),
    "x reversed": (
        lambda w, b, x, y, eta: usual_step(w, b, x[::-1], y, eta),
        "unknown",
        "Yours is",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_wrong_step(name):
    step, cause, words = MISTAKES[name]
    result = check(*IRIS, loop(*IRIS, step=step, eta=0.5, w0=(1, 1)), eta=0.5, w0=(1, 1))
    assert verdict(result) == (cause, 1)
    assert words in result.message
    assert "x = (5.1, 1.4) is negative, and z = 6.5" in result.message
    assert "to get w = (-1.55, 0.3), b = -0.5" in result.message


def test_a_bias_never_updated_where_only_the_bias_was_to_move():
    assert verdict(check(*AND, loop(*AND, step=MISTAKES["no b"][0], w0=(1, 1)), w0=(1, 1))) == (
        "bias",
        1,
    )


def test_a_strict_test_never_leaves_zero():
    states = loop(*IRIS, test=lambda z, label: (2 * label - 1) * z < 0)
    assert verdict(check(*IRIS, states)) == verdict(check(*IRIS, [])) == ("tie", 1)


def test_floats_tip_a_tie():
    result = check(*AND, loop(*AND, eta=0.1), eta=0.1)
    assert result.cause == "tie"
    assert train(*AND, eta=0.1).z_before[result.update - 1] == 0


def test_labels_0_and_1_under_the_rule_for_plus_and_minus():
    states = loop(
        *TWENTY,
        test=lambda z, label: label * z <= 0,
        step=lambda w, b, x, label, eta: (w + eta * label * x, b + eta * label),
        w0=(-3, 2),
    )
    result = check(*TWENTY, states, w0=(-3, 2))
    assert verdict(result) == ("missed", 2)
    assert "needs labels ±1" in result.message


def test_updating_on_every_point():
    result = check(*IRIS, loop(*IRIS, test=lambda z, label: True, epochs=1))
    assert verdict(result) == ("needless", 2)
    assert "row 1, which is right already" in result.message


def test_integer_weights_and_aliased_records_are_recognised():
    result = check(*IRIS, loop(*IRIS, dtype=int))
    assert (result.update, "integers" in result.message) == (1, True)
    result = check(*IRIS, [train(*IRIS).states[-1]] * 10)
    assert (result.update, "Record a copy" in result.message) == (1, True)


def test_stopping_at_a_cap():
    result = check(*IRIS, loop(*IRIS, epochs=2))
    assert verdict(result) == ("stopped", 5)
    assert "max_epochs=2" in result.message
    assert check(*IRIS, loop(*IRIS, epochs=2), max_epochs=2).ok
    assert verdict(check(*IRIS, loop(*IRIS), max_epochs=2)) == ("unknown", 5)


def test_a_cycle_may_be_followed_for_any_number_of_laps():
    assert all(check(*XOR, loop(*XOR, epochs=epochs)).ok for epochs in (3, 4, 200))
    states = loop(*XOR, epochs=50)
    states[-1, -1] += 3
    assert verdict(check(*XOR, states)) == ("bias", 198)


@pytest.mark.parametrize(
    ("theirs", "advice"),
    [
        ({"ties": "mistake"}, 'pass ties="mistake".'),
        ({"ties": "negative"}, 'pass ties="negative".'),
        ({"order": "restart"}, 'pass order="restart".'),
        ({"order": "reshuffled", "seed": 77}, 'pass order="random".'),
        ({"ties": "mistake", "eta": 2}, 'pass ties="mistake", eta=2.0.'),
    ],
)
def test_another_convention_is_named(theirs, advice):
    data = AND if "ties" in theirs else TWENTY
    result = check(*data, train(*data, **theirs).states)
    assert not result.ok
    assert advice in result.message


def test_b_first_and_another_start_are_named():
    assert "put b last" in check(*IRIS, np.roll(train(*IRIS).states, 1, axis=1)).message
    assert "w0=(0.3, -0.2)" in check(*IRIS, loop(*IRIS, w0=(0.3, -0.2))).message


def test_following_the_advice_makes_the_check_pass():
    mixed = datasets.iris("versicolor", "virginica")
    own_shuffle = train(*mixed, order="reshuffled", seed=9, max_epochs=3)
    for data, states, passed, advice in [
        (mixed, loop(*mixed, eta=2, epochs=20), {}, {"eta": 2.0, "max_epochs": 20}),
        (mixed, own_shuffle.states, {}, {"order": "random", "max_updates": own_shuffle.updates}),
        (mixed, own_shuffle.states, {"order": "random"}, {"max_updates": own_shuffle.updates}),
        (IRIS, loop(*IRIS), {"picks": [3]}, {"picks": ()}),
    ]:
        assert f"pass {as_arguments(advice)}." in check(*data, states, **passed).message
        assert check(*data, states, **passed | advice).ok


def test_a_threshold_in_place_of_b_is_named():
    states = train(*AND).states * [1, 1, -1]
    assert "convention: negate b" in check(*AND, states).message
    assert "first in yours and negate b" in check(*AND, np.roll(states, 1, axis=1)).message


@pytest.mark.parametrize("name", ["sign", "doubled", "no b", "b for each feature"])
def test_at_the_origin_the_next_update_tells_the_cause(name):
    step, cause, _ = MISTAKES[name]
    result = check(*AND, loop(*AND, step=step))
    assert verdict(result) == (cause, 1)
    assert "Yours is w = (0, 0)" in result.message


def test_hints_fit_the_record():
    strict = check(*IRIS, loop(*IRIS, test=lambda z, label: (2 * label - 1) * z < 0))
    assert strict.message.endswith("never leaves a zero start.")
    assert "after each epoch" in check(*IRIS, loop(*IRIS)[::100]).message
    only_b = check(*IRIS, [[0, 0, -1]])
    assert (only_b.cause, "integers" in only_b.message) == ("unknown", False)
    X, y = IRIS[0][:, 1:], IRIS[1]
    assert "w0=states[0][:-1]" in check(X, y, train(X, y, w0=[1 / 3]).states).message


def test_a_wrong_weight_that_the_message_has_no_room_for_is_named():
    X, y = datasets.separable(dimension=30)
    states = train(X, y).states.copy()
    states[1:, 17] = 99
    assert "Your w[17] is 99, not" in check(X, y, states).message


def test_a_late_fault_does_not_run_every_convention_in_full(monkeypatch):
    X, y = datasets.iris("versicolor", "virginica")
    states, caps = train(X, y).states.copy(), []
    states[-1, 0] += 1

    def counted(trace, **changes):
        caps.append(changes["max_updates"])
        return rerun(trace, **changes)

    monkeypatch.setattr("perceptron._checking.conventions.rerun", counted)
    assert check(X, y, states).update == len(states) - 1
    assert check(X, y, states[:-1]).cause == "stopped"
    assert max(caps, default=0) < len(states) / 10


def test_in_random_order_any_mistake_will_do_and_nothing_else():
    states = train(*TWENTY, order="random", seed=5).states.copy()
    assert check(*TWENTY, states, order="random").ok
    states[2] = 2 * states[1] - states[2]
    assert check(*TWENTY, states, order="random").update == 2


@settings(max_examples=300)
@given(exercises(exponents=(0, 0, -2, 5)), st.sampled_from(ORDERS), st.data())
def test_a_true_run_passes_and_a_spoilt_one_fails_where_it_was_spoilt(exercise, order, data):
    X, y, options = exercise
    trace = train(X, y, order=order, **options)
    # In random order, an update that changes nothing counts toward the cap, but leaves no record.
    assume(order != "random" or np.diff(trace.states, axis=0).any(axis=1).all())
    noise = 1 + 1e-12 * np.random.default_rng(0).normal(size=trace.states.shape)
    assert check(X, y, trace.states * noise, order=order, **options).ok
    if trace.updates and options["fit_bias"]:
        at, states = data.draw(st.integers(1, trace.updates)), trace.states.copy()
        states[at, -1] += 0.37 * options["eta"]
        assert check(X, y, states, order=order, **options).update == at


@pytest.mark.parametrize(
    ("states", "cause"),
    [
        ([[1, 2]], r"shape \(records, 3\)"),
        ([1, 2, 3], "shape"),
        ([[1, 2, 3], [1, 2]], "regular shape"),
        ([[0, 0, 0], [1, np.nan, 3]], "row 1"),
        ([["a", "b", "c"]], "real numbers"),
        (None, "shape"),
    ],
)
def test_bad_states_name_their_cause(states, cause):
    with pytest.raises(ValueError, match=cause):
        check(*AND, states)


def test_huge_states_and_unknown_settings():
    assert verdict(check(*IRIS, [[1e308, -1e308, 1e308], [-1e308, 1e308, 0]]))[1] == 1
    with pytest.raises(ValueError, match="no setting n_iter"):
        check(*AND, [], n_iter=5)
