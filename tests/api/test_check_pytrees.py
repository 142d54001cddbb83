import dataclasses
import functools
from collections import OrderedDict
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import difftest

check = functools.partial(difftest.check, seed=1, programs=1, draws=2)
SMALL = {"shape": "3", "min": 1, "max": 2}


class Pair(NamedTuple):
    w: Any
    b: Any


@jax.tree_util.register_dataclass
@dataclasses.dataclass
class Layer:
    w: Any
    b: Any


@pytest.mark.parametrize(
    ("params", "parts"),
    [
        ({"scale": "2", "mean": (2,), "unused": None}, lambda p: (p["scale"], p["mean"])),
        ({"layers": [{"w": {"shape": "2", "min": 0}}, np.ones(2)]}, lambda p: (p["layers"][0]["w"], p["layers"][1])),
        (((2,), jax.ShapeDtypeStruct((2,), jnp.float32)), tuple),
        (Pair("2", "2"), lambda p: (p.w, p.b)),
        (Layer("2", ("2",)), lambda p: (p.w, p.b)),
        ({"min": np.ones(2, np.float32), "max": jnp.ones(2), "stats": {}}, lambda p: (p["min"], p["max"], *p["stats"])),
    ],
)
def test_both_functions_get_an_input_in_the_structure_that_it_was_written_in(params, parts):
    def affine(x, params):
        w, b = parts(params)
        return x * w + b

    assert check(affine, affine, {"params": params, "x": "2"}).elements == 4


def test_a_tuple_of_names_is_still_a_shape():
    assert check(np.sin, jnp.sin, {"x": ("m", "k")}, dims={"m": 2, "k": 3}).elements == 12


def test_a_finding_names_each_leaf_by_its_path_and_apart_from_other_inputs():
    inputs = {"params": {"dense/0": [SMALL], "w": SMALL}, "params_w": SMALL}
    with pytest.raises(difftest.FindingError) as caught:
        check(lambda params, x: params["w"] + x, lambda params, x: params["w"] - x, inputs)
    assert list(caught.value.findings[0].inputs) == ["params_dense_0_0", "params_w_", "params_w"]


def test_an_example_gives_a_pytree_in_its_structure():
    examples = [{"inputs": {"p": {"w": [1, 2, 3]}}, "expected": [2, 4, 7]}]
    with pytest.raises(difftest.UsageError, match=r"the example expects 7\.0"):
        check(lambda p: 2 * p["w"], lambda p: 2 * p["w"], {"p": {"w": "3"}}, examples=examples)


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"w": {"shape": "n", "dtpye": "int32"}}, "unknown key 'dtpye'. Did you mean 'dtype'"),
        ({"w": {"mni": 0}}, "unknown key 'mni'. Did you mean 'min'"),
        ({"w": "n", "eps": 1e-5}, "the input 'params_eps' must be a shape"),
    ],
)
def test_a_mistake_in_a_leaf_says_what_is_wrong(params, words):
    with pytest.raises(difftest.UsageError, match=words):
        check(np.sin, jnp.sin, {"params": params})


def test_outputs_are_matched_by_key_in_each_mode():
    def reference(p, x):
        return OrderedDict(w=x * p["w"], none=None, b=[x.sum(), {"square": x * x}])

    def candidate(p, x):
        return Layer(w=x * p["w"], b=(x.sum(), {"square": x * x}))

    assert check(reference, candidate, [{"w": SMALL}, SMALL], modes=["jit", "vmap", "grad"])


def test_a_wrong_gradient_by_a_leaf_is_found():
    with pytest.raises(difftest.FindingError, match="grad"):
        check(
            lambda p: {"y": p.w**2}, lambda p: {"y": p.w * jax.lax.stop_gradient(p.w)}, Layer(SMALL, None), modes="grad"
        )


@pytest.mark.parametrize(
    ("candidate", "words"),
    [
        (lambda x: {"mean": x, "variance": x}, "the candidate has out.variance, and the reference out.var"),
        (lambda x: (x, x), "the candidate has no keys or fields, and the reference out.mean, out.var"),
    ],
)
def test_another_structure_is_a_finding_although_the_leaves_agree(candidate, words):
    with pytest.raises(difftest.FindingError, match=words):
        check(lambda x: {"mean": x, "var": x}, candidate, (2,))


def test_the_structure_may_depend_on_an_attr():
    def both(x, has_aux):
        return {"y": x, "aux": -x if has_aux else None}

    assert check(both, both, (2,), attrs={"has_aux": [False, True]}, programs=2).elements == 12
