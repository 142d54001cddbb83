import json
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from difftest.backends.process import ProcessBackend
from difftest.commands.coverage.functions import NO_SPEC
from difftest.records import BackendOptions
from difftest.spec import files
from difftest.spec.loader import select
from tests.helpers import units_of


@pytest.mark.nightly
def test_the_ops_are_distinct_and_reach_all_but_the_listed_primitives(cli):
    found = json.loads(cli("coverage", "--json").stdout)
    page = (Path(__file__).parents[2] / "docs" / "reference" / "catalog.md").read_text().partition("## Primitives")[2]
    listed = {name for row in re.findall(r"^\| (`.*?) \|", page, re.MULTILINE) for name in re.findall(r"\w+", row)}
    assert found["ops"] >= 300 and found["twins"] == [] and found["untraced"] == {}
    assert len(found["reached"]) >= 0.9 * len(found["exported"]) and set(found["missed"]) == listed
    functions = found["functions"]
    assert (
        len(functions["ops_by_function"]) > 9 * len(functions["left_out"])
        and NO_SPEC not in functions["left_out"].values()
    )
    assert functions["ops_by_function"]["jax.scipy.stats.chi2.logpdf"] == ["chi2_logpdf"]


def test_coverage_looks_inside_loops_and_sees_twins(cli, write_op):
    for name in ("one", "two"):
        write_op("np.sin(x)", "lax.fori_loop(0, 1, lambda i, x: jnp.sin(x), x)", op=name)
    found = json.loads(cli("coverage", "--json", ".").stdout)
    assert found["ops_by_primitive"]["sin"] == ["one", "two"] == found["twins"][0] and "cos" in found["missed"]
    assert found["functions"]["left_out"]["jnp.cos"] == NO_SPEC and "jnp.save" in found["functions"]["not_numeric"]


def test_no_two_modules_of_the_catalog_share_a_name():
    assert Counter(path.name for path in files.CATALOG.rglob("*.py")).most_common(1)[0][1] == 1


WRONG_LOWERING = """#!/bin/sh
exec {python} -c '
import runpy, sys
from jax import lax
from jax.interpreters import mlir
def rule(x, **_):
    return lax.pow(lax.full_like(x, 2.718281828), x)  # e is rounded, which costs up to 45 ULP far from zero
mlir.register_lowering(lax.exp_p, mlir.lower_fun(rule, multiple_results=False), platform="cpu")
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
' "$@"
"""


@pytest.fixture
def wrong_exp(write):
    python = write("python", WRONG_LOWERING.format(python=sys.executable))
    python.chmod(0o755)
    running = ProcessBackend(BackendOptions(python=str(python)))
    yield running
    running.close()


def test_a_subtly_wrong_lowering_fails_the_ops_that_use_it_and_no_others(wrong_exp, backend):
    def fails(name, on):
        (spec,) = select([name]).specs
        return any(unit.failures for unit in units_of(spec, on, programs=1, draws=10, dtypes=["float32"])[1])

    assert fails("exp", wrong_exp) and not fails("exp", backend)
    assert [name for name in ("log", "sin", "expm1", "matmul", "reduce_sum") if fails(name, wrong_exp)] == []
