import importlib
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "models"


@pytest.fixture
def example(monkeypatch):
    """Imports a module of examples/models."""
    monkeypatch.syspath_prepend(EXAMPLES)
    return importlib.import_module
