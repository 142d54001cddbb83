"""The range of JAX's versions, and what happens outside it."""

import re
import subprocess
import tomllib
from pathlib import Path

import jax
import numpy as np
import pytest
from jax import lax

import difftest
from difftest.backends.standalone import jax_internals
from difftest.backends.standalone.jax_internals import lowering, settings

ROOT = Path(__file__).parents[2]
OLD_PYTHON = ROOT / ".venv-old" / "bin" / "python"
X = np.float32([1, 2])


def test_the_package_and_the_manual_state_the_same_range():
    major, minor = jax_internals.NEWEST.split(".")
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert f"jax>={jax_internals.OLDEST},<{major}.{int(minor) + 1}" in dependencies
    assert f"JAX {jax_internals.OLDEST} to {jax_internals.NEWEST}" in (ROOT / "docs/reference/backends.md").read_text()


def test_a_jax_that_is_too_old_is_refused_and_one_that_is_too_new_is_named(monkeypatch):
    monkeypatch.setattr(jax, "__version__", "0.4.29")
    with pytest.raises(difftest.JobError, match=r"This is JAX 0\.4\.29, and difftest supports 0\.4\.30 to"):
        difftest.check(np.negative, lax.neg, X, programs=0)
    monkeypatch.setattr(jax, "__version__", "1.0.0.dev20990101")
    result = difftest.check(np.negative, lax.neg, X, programs=0)
    assert result and "This is JAX 1.0.0.dev20990101, and difftest supports" in str(result)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda params: params.update(saturate=True), "has a parameter 'saturate' that difftest doesn't know"),
        (lambda params: params.pop("reverse"), "lacks the parameter 'reverse'"),
    ],
    ids=["unknown", "missing"],
)
def test_a_change_in_a_primitives_parameters_is_a_clear_error(monkeypatch, change, cause):
    closed = jax.make_jaxpr(lambda x: lax.cumsum_p.bind(x, axis=0, reverse=False))(X)
    (equation,) = closed.eqns
    monkeypatch.setattr(equation, "params", dict(equation.params))
    change(equation.params)
    monkeypatch.setattr(jax, "make_jaxpr", lambda _: lambda *_: closed)
    with pytest.raises(difftest.JobError, match=f"the primitive cumsum {cause}.* This is JAX {jax.__version__}"):
        difftest.trace(lax.cumsum, X)


def test_a_module_that_takes_more_than_the_inputs_is_not_handed_on():
    with pytest.raises(jax_internals.UnknownJaxError, match="a function of 1 arrays to a module that takes 2"):
        lowering.self_contained(lambda: jax.jit(lax.add).lower(X, X), 1)


def test_the_harmless_settings_are_jaxs_defaults():
    assert settings.differing(settings.NEUTRAL | settings.FOR_SPECS) == {} == settings.steering()


def test_nothing_else_reads_jaxs_internals():
    internal = re.compile(
        r"jax\._src|\beqn\.(params|ctx|source_info)|\.primitive\.bind|jax\.config\.values\[|\._impl\b"
    )
    files = [path for path in (ROOT / "difftest").rglob("*.py") if path.parent.name != "jax_internals"]
    assert files and not [path.name for path in files if internal.search(path.read_text())]


WIDENED_LOOP = """
import sys, types
package = sys.modules["standalone"] = types.ModuleType("standalone")
package.__path__ = sys.argv[1:]
import jax, numpy as np
from standalone.widening import widened

jax.config.update("jax_enable_x64", True)
total = lambda x: jax.lax.scan(lambda total, term: (total + term, None), np.float32(0), x.astype("float32"))[0]
chosen = lambda x: jax.lax.platform_dependent(x, tpu=lambda x: np.float32(7), default=total)
print(jax.__version__, jax.jit(lambda x: widened(chosen, np.float32, x))(np.array([1e8, 1, -1e8])))
"""


@pytest.mark.skipif(not OLD_PYTHON.exists(), reason="there is no .venv-old with the oldest JAX: see .ci/run")
def test_the_oldest_jaxs_loops_and_branches_are_read():
    command = [OLD_PYTHON, "-B", "-c", WIDENED_LOOP, ROOT / "difftest/backends/standalone"]
    assert subprocess.check_output(command, text=True).split() == [jax_internals.OLDEST, "1.0"]
