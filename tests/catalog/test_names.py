"""An op is found by the name of its JAX function, and by that of its op in StableHLO."""

import pytest

from difftest.errors import UsageError
from difftest.spec import functions, op_names
from difftest.spec.loader import select


@pytest.fixture(scope="module")
def catalog():
    return select([]).specs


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
        ("jnp.broadcast_arrays", []),
        ("torch.add", []),
        ("jax.scipy.linalg.exp", []),
    ],
)
def test_a_name_leads_to_the_op_that_checks_it(catalog, name, ops):
    assert [spec.op for spec in functions.ops_for(name, catalog)] == ops


def test_every_name_in_the_tables_leads_to_one_op(catalog):
    names = [*op_names.OTHER_NAMES, *(f"stablehlo.{name}" for name in op_names.STABLEHLO_FUNCTIONS)]
    assert [name for name in names if len(functions.ops_for(name, catalog)) != 1] == []


def test_a_function_selects_its_op_as_if_that_was_named_and_a_slip_gets_a_hint():
    assert select(["jnp.remainder"]).named == {"mod"}
    with pytest.raises(UsageError, match=r"Did you mean 'jnp.linalg.cholesky'"):
        select(["jnp.linalg.choleski"])
