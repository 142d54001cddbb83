"""Implements `difftest.trace`, which checks a model op by op."""

import contextlib
import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from difftest.api import arguments, conclusion
from difftest.api.results import Result
from difftest.backends.in_process import InProcessBackend
from difftest.backends.process import ProcessBackend
from difftest.backends.standalone.jax_internals import meshes
from difftest.backends.watchdog import Watchdog
from difftest.errors import UsageError, abbreviate
from difftest.readers import platforms
from difftest.readers.assembler import Model
from difftest.readers.files import blamed_on_the_model
from difftest.readers.jaxpr import Platform, capture
from difftest.spec import scope


def trace(
    function: Callable[..., Any],
    /,
    *args: Any,
    skip: str | Iterable[str] = (),
    baseline: str | os.PathLike[str] | None = None,
    backend: str | None = None,
    timeout: float | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Result:
    """Checks `function(*args)` op by op, as `difftest trace` does. The arguments may be pytrees.

    The backend is this process's JAX, unless `backend` names a profile, "iree" or "interpreter". It prints nothing,
    and writes a run's folder only if `out` names one. A finding is not raised: the result is false if one is new, and
    its findings are in program order.

    Raises UsageError if the call is wrong or the function raises. Raises JobError if the job could not be done, as when
    an op went unchecked or a barrier was dropped. `skip` names the ops for which that is accepted.
    """
    from difftest.commands.trace.job import campaign_of
    from difftest.commands.trace.options import TraceOptions

    __tracebackhide__ = True
    with conclusion.plain_errors():
        if not callable(function):
            raise UsageError(f"the model must be a function, not {abbreviate(repr(function))}.")
        name = str(getattr(function, "__name__", "model"))
        repeat, timeout = f"difftest.trace({name}, ...)", arguments.timeout_or_the_sessions(timeout)
        keywords = {"skip": skip, "baseline": baseline, "backend": backend, "timeout": timeout, "out": out}
        options = arguments.options_from({**keywords, "targets": (name,)}, TraceOptions, lambda _: repeat)

        def captured(platform: Platform) -> Model:
            with blamed_on_the_model(name):
                make = partial(capture, function, args, platform)
                model = platforms.made_apart(platform, make) if backend else make()
            cleanup.enter_context(meshes.outside_any_mesh())  # From here on, each program has its own mesh or none.
            return model

        watchdog, cleanup = Watchdog(options.backend.timeout, repeat), contextlib.ExitStack()
        with conclusion.IN_PROCESS, scope.own_imports(), watchdog, cleanup:
            tested = ProcessBackend(options.backend) if backend else InProcessBackend(options.backend, {}, watchdog)
            return conclusion.carried_out(campaign_of(captured, tested, options))
