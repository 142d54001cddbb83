"""Implements `difftest.trace`, which checks a model op by op."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from difftest.api import arguments, conclusion
from difftest.api.results import Result
from difftest.backends.in_process import InProcessBackend
from difftest.backends.process import ProcessBackend
from difftest.errors import UsageError, abbreviate
from difftest.jobs.options import Options
from difftest.jobs.trace import job_of
from difftest.sources.models.capture import capture
from difftest.sources.models.files import blamed_on_the_model
from difftest.spec import scope


def trace(
    function: Callable[..., Any],
    /,
    *args: Any,
    baseline: str | os.PathLike[str] | None = None,
    backend: str | None = None,
    timeout: float | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Result:
    """Checks `function(*args)` op by op, as `difftest trace` does. The arguments may be pytrees.

    The backend is this process's JAX, unless `backend` names a profile, "iree" or "interpreter". It prints nothing,
    and writes a run's folder only if `out` names one. A finding is not raised: the result is false if one is new, and
    its findings are in program order. `Result.skipped` names the ops that have no reference.

    Raises UsageError if the call is wrong or the function raises, and JobError if the job could not be done.
    """
    __tracebackhide__ = True
    with conclusion.plain_errors():
        if not callable(function):
            raise UsageError(f"the model must be a function, not {abbreviate(repr(function))}.")
        name = str(getattr(function, "__name__", "model"))
        given = arguments.checked(baseline=baseline, backend=backend, timeout=timeout)
        values = given | {"targets": (name,), "out": None if out is None else Path(out)}
        options = Options.of("trace", values, lambda _: f"difftest.trace({name}, ...)")
        with conclusion.IN_PROCESS, scope.own_imports():
            with blamed_on_the_model(name):
                model = capture(function, args)
            tested = ProcessBackend(options.backend) if backend else InProcessBackend(options.backend, {})
            return conclusion.carried_out(job_of(model, tested, options), options)
