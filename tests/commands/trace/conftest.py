import importlib
from pathlib import Path

import jax
import pytest
from jax._src.interpreters import mlir

from benchmarks.mutation.faulty_lowering import break_lowering, primitive_named

EXAMPLES = Path(__file__).resolve().parents[3] / "examples" / "models"


@pytest.fixture
def example(monkeypatch):
    """Imports a module of examples/models."""
    monkeypatch.syspath_prepend(EXAMPLES)
    return importlib.import_module


@pytest.fixture
def plant():
    """Breaks a primitive in this process, until the test ends."""
    lowerings = mlir._platform_specific_lowerings["cpu"]
    sound = dict(lowerings)
    yield lambda name, *fault: break_lowering(primitive_named(name), *fault)
    lowerings.clear()
    lowerings.update(sound)
    jax.clear_caches()
