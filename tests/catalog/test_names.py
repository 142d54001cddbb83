"""An op is found by the name of its JAX function, and by that of its op in StableHLO."""

import re

import jax
import numpy as np
import pytest

from difftest.errors import UsageError
from difftest.spec import functions, op_names, outlines
from difftest.spec.loader import select


@pytest.fixture(scope="module")
def catalog():
    return outlines.catalog()


def test_the_outlines_say_what_the_loaded_specs_do(catalog):
    assert list(map(outlines.Outline.of, select([]).specs)) == catalog


@pytest.mark.parametrize(
    ("name", "ops"),
    [
        ("jnp.remainder", ["mod"]),
        ("jax.numpy.max", ["reduce_max"]),
        ("lax.max", ["maximum"]),
        ("jax.lax.rem", ["rem"]),
        ("jnp.add", ["add"]),
        ("jnp.sum", ["reduce_sum"]),
        ("jnp.arccos", ["acos"]),
        ("jnp.linalg.cholesky", ["cholesky"]),
        ("jax.nn.softmax", ["softmax"]),
        ("scipy.special.gammainc", ["igamma"]),
        ("jax.scipy.stats.norm.logpdf", ["norm_logpdf"]),
        ("stablehlo.exponential_minus_one", ["expm1"]),
        ("stablehlo.dot_general", ["dot_general"]),
        ("chlo.erf_inv", ["erf_inv"]),
        ("max", ["reduce_max", "maximum"]),
        ("remainder", ["mod", "rem"]),
        ("stablehlo.select", ["select"]),
        ("jax.scipy.stats.norm.pdf", ["norm_pdf"]),
        ("jnp.linalg.vecdot", ["vecdot"]),
        ("jnp.save", []),
        ("torch.add", []),
        ("jax.scipy.linalg.exp", []),
    ],
)
def test_a_name_leads_to_the_op_that_checks_it(catalog, name, ops):
    assert [spec.op for spec in functions.ops_for(name, catalog)] == ops


def test_every_name_in_the_tables_leads_to_one_op(catalog):
    names = [*op_names.OTHER_NAMES, *op_names.SYNONYMS, *(f"stablehlo.{name}" for name in op_names.STABLEHLO_FUNCTIONS)]
    assert [name for name in names if len(functions.ops_for(name, catalog)) != 1] == []


def test_a_function_selects_its_op_as_if_that_was_named_and_a_slip_gets_a_hint():
    assert select(["jnp.remainder"]).named == {"mod"}
    with pytest.raises(UsageError, match=r"Did you mean 'jnp.linalg.cholesky'"):
        select(["jnp.linalg.choleski"])


@pytest.mark.parametrize(("name", "other"), op_names.SYNONYMS.items())
def test_a_synonym_lowers_to_the_same_ops(name, other):
    def ops_of(function):
        function = eval(function, {"jax": jax, "jnp": jax.numpy, "lax": jax.lax})
        x = np.ones(3 if "outer" in name else (3, 3), "int32" if "bitwise" in name else "float32")
        count = 2 if re.search("shift|tan2|divide|pow|remainder|cross|mul|outer|dot", name) else 1
        return set(re.findall(r"hlo\.(\w+)", jax.jit(function).lower(*[x] * count).as_text())) - {
            "constant",
            "broadcast_in_dim",
        }

    assert ops_of(name) == ops_of(other)
