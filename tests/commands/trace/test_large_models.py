"""Long loops, modules that have state, and weights that lie in a file."""

import json

import jax.numpy as jnp
import numpy as np
import pytest
from flax import nnx
from jax import lax

import difftest
from difftest.backends.standalone import mapped_arrays

X = np.linspace(1, 2, 4, dtype=np.float32)


def counting(x):
    return lax.fori_loop(0, 3000, lambda _, pair: (pair[0] + 1, pair[1] + jnp.sqrt(pair[0])), (x, x))


def test_a_long_loop_is_sampled_and_says_so(tmp_path):
    result = difftest.trace(counting, X, out=tmp_path / "run")
    (root,) = [
        op for op in json.loads((tmp_path / "run/results.json").read_text())["model"]["ops"] if op["op"] == "sqrt"
    ]
    assert result and root["turns"] == 3000 and 1024 < root["cases"] < 1500
    assert "Only a sample of the turns" in (tmp_path / "run/summary.md").read_text()


@pytest.mark.nightly
def test_a_fault_in_a_turn_that_the_sample_misses_is_found(plant):
    plant("sqrt", lambda out, x: jnp.where(x == 2501, 1e4, out))
    assert [finding.op for finding in difftest.trace(counting, X).findings] == ["sqrt"]


class Network(nnx.Module):
    def __init__(self, rngs):
        self.linear, self.dropout = nnx.Linear(4, 3, rngs=rngs), nnx.Dropout(0.5, rngs=rngs)

    def __call__(self, x):
        return self.dropout(jnp.tanh(self.linear(x)))


def test_a_flax_module_with_dropout_can_be_the_function(plant):
    network = Network(nnx.Rngs(0))
    assert difftest.trace(network, X) and network.dropout.rngs.count[...] == 0
    plant("tanh", lambda out, x: -out)
    assert [finding.op for finding in difftest.trace(network.__call__, X).findings] == ["tanh"]
    with pytest.raises(difftest.UsageError, match="must be the function itself"):
        difftest.trace(lambda x: network(x), X)


def test_weights_in_a_file_keep_their_values_when_their_pages_are_given_back():
    arrays = {"a": np.arange(6.0).reshape(2, 3).T, "b": np.arange(3).astype("bfloat16")}
    mapped = mapped_arrays.in_a_file(arrays)
    mapped_arrays.page_out([mapped["a"][1:]])
    assert all(mapped[name].dtype == x.dtype and (mapped[name] == x).all() for name, x in arrays.items())
