"""`trace --against` says whether a difference is a defect or rounding."""

import pytest

MODEL = """
    import jax.numpy as jnp
    import numpy as np

    def model(x):
        total = (x + 3) + 0.7 * x + x
        square = total * total
        spread = square - 32.49
        return jnp.tanh(spread)

    def make():
        return model, [np.linspace(0.999, 1.001, 64, dtype="float32") + np.float32(1e-5)]
"""
FAST = "--xla_cpu_enable_fast_math=true"


def test_fast_math_is_rounding_and_the_cancellation_is_named(write, cli):
    write("model.py", MODEL)
    done = cli("trace", "model.py:make", f"--against={FAST}")
    assert (done.code, done.results["difference"]) == (0, "rounding")
    rounding = done.results["rounding"]
    assert rounding["magnifier"] == {"op": "sub", "source": "model.py:7"} and rounding["factor"] > 100
    assert rounding["first"]["source"] <= "model.py:7" and rounding["nearer"]
    assert "The difference is rounding: the two first part at " in done.stdout


@pytest.mark.nightly
def test_the_same_backend_has_no_difference(write, cli):
    write("model.py", MODEL)
    done = cli("trace", "model.py:make", "--against", "cpu")
    assert (done.code, done.results["difference"]) == (0, "none")


@pytest.mark.nightly
def test_a_fault_on_either_side_is_a_defect_of_that_side(write, cli, tampering):
    write("model.py", MODEL)
    env = tampering(pattern="stablehlo.tanh", replacement="stablehlo.negate")
    ours = cli("trace", "model.py:make", "--backend", "tampering", f"--against={FAST}", env=env)
    assert (ours.code, ours.results["difference"]) == (1, "defect")
    assert "a defect: tanh at model.py:8 is wrong on the tested backend." in ours.stdout
    env = tampering(pattern="stablehlo.tanh", replacement="stablehlo.negate", only_with="subtract")
    theirs = cli("trace", "model.py:make", f"--xla-flag={FAST}", "--against", "tampering", env=env)
    assert theirs.results["difference"] == "defect" and "at model.py:8 is wrong on tampering." in theirs.stdout
