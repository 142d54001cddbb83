"""Checks whether a JAX/XLA backend computes the right numbers.

The names in `__all__` are the Python interface. Every module in this package is internal.

PYTEST_DONT_REWRITE, or pytest warns when this was imported before it loads the plugin.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from difftest.api.function_check import check
    from difftest.api.model_trace import trace
    from difftest.api.results import Finding, FindingError, Result
    from difftest.api.spec_run import run
    from difftest.errors import DifftestError, JobError, UsageError

__version__ = "0.1.0"
__all__ = ["DifftestError", "Finding", "FindingError", "JobError", "Result", "UsageError", "check", "run", "trace"]

_HOMES = {
    "check": "api.function_check",
    "run": "api.spec_run",
    "trace": "api.model_trace",
    **dict.fromkeys(["Finding", "FindingError", "Result"], "api.results"),
    **dict.fromkeys(["DifftestError", "JobError", "UsageError"], "errors"),
}

# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:

    def __getattr__(name):
        """Each name is loaded when it is first used, since `--help` and every pytest run import this package."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return [*__all__, "__version__"]
