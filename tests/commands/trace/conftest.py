import importlib
import json
import os
import shutil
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


@pytest.fixture
def tampering(write, tmp_path):
    """Writes the profile `tampering` with these settings, and returns an environment that has its kind."""

    def tampering(**settings):
        write("site/tampering-1.dist-info/METADATA", "Name: tampering\nVersion: 1\n")
        write(
            "site/tampering-1.dist-info/entry_points.txt",
            "[difftest.backends]\ntampered = tampering_backend:Tampering\n",
        )
        shutil.copy(Path(__file__).with_name("tampering_backend.py"), tmp_path / "site")
        lines = (f"{key} = {json.dumps(value)}" for key, value in settings.items())
        write("difftest.toml", "\n".join(["[backends.tampering]", 'kind = "tampered"', *lines]))
        return os.environ | {"PYTHONPATH": str(tmp_path / "site")}

    return tampering
