"""Implements `difftest.check`, which compares two Python functions."""

import math
import os
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any

from numpy.typing import DTypeLike

from difftest.api import arguments, causes, conclusion
from difftest.api.results import FindingError, Result
from difftest.backends.in_process import InProcessBackend
from difftest.errors import DifftestError, JobError, SpecError, UsageError, printable
from difftest.jobs import execution, seeds, sweep
from difftest.jobs.options import Options
from difftest.jobs.selection import baseline_at
from difftest.modes.stack import EVERY_MODE
from difftest.runs.results import Results
from difftest.spec import callables, scope, timeouts
from difftest.spec.loader import Selection
from difftest.spec.model import OpSpec
from difftest.workers.pool import InlinePool

_check_lock = threading.RLock()
"""Warning filters belong to the whole process, and two threads would restore each other's."""


def check(
    reference: Callable[..., Any],
    candidate: Callable[..., Any],
    inputs: Any,
    *,
    dtypes: DTypeLike | Sequence[DTypeLike] | None = None,
    dims: Mapping[str, Any] | None = None,
    attrs: Mapping[str, Any] | None = None,
    tolerance: str | Mapping[Any, Any] | None = None,
    output: Mapping[str, Any] | None = None,
    examples: Sequence[Mapping[str, Any]] | None = None,
    modes: str | Sequence[str] | None = None,
    seed: int | None = None,
    programs: int | None = None,
    draws: int | None = None,
    op: str | None = None,
) -> Result:
    """Checks the JAX function `candidate` against the NumPy function `reference`, in this process.

        difftest.check(np.matmul, my_matmul, inputs={"x": "m k", "y": "k n"})

    `inputs` is a dict by name, a list by position, or a single input. Each is a shape ("*batch n", (3, 4)), a spec's
    entry ({"shape": "n", "min": 0}) or an array. `dtypes` to `examples`, and `op`, are the keys of a spec, and the
    others are the options of `difftest run`. Attrs go as keywords to each function that takes them.

    Raises FindingError, an AssertionError with the shrunk cases, if the two differ; UsageError if the call is wrong
    or the reference raises; and JobError if nothing was compared. A candidate that crashes or hangs takes the
    process with it.
    """
    __tracebackhide__ = True
    caller = sys._getframe(1)
    pair = callables.Pair(reference, candidate, (caller.f_code.co_filename, caller.f_lineno))
    keys = {"op": op, "dims": dims, "attrs": attrs, "tolerance": tolerance, "output": output, "examples": examples}
    try:
        given = arguments.checked(dtypes=dtypes, modes=modes, seed=seed, programs=programs, draws=draws)
        keys["dtypes"] = given.pop("dtypes", None)
        spec, is_fixed = callables.spec_of(
            pair, inputs, {key: value for key, value in keys.items() if value is not None}
        )
        with _check_lock, scope.quietly(), timeouts.default_limit(math.inf):
            return _check(spec, {"programs": 0} | given if is_fixed else given)
    except SpecError as error:
        raise UsageError(printable(str(error))) from None
    except (DifftestError, FindingError) as error:
        # The message says everything, and our frames would bury it.
        raise error.with_traceback(None) from error.__cause__


def _check(spec: OpSpec, given: dict[str, Any]) -> Result:
    seed = given.get("seed", seeds.default())
    repeat = f"pass seed={seed}" + f", or run pytest --difftest-seed={seed}" * ("PYTEST_CURRENT_TEST" in os.environ)
    options = Options.of("run", given | {"targets": (spec.op,), "seed": seed, "timeout": math.inf}, lambda _: repeat)
    job = sweep.job_of(Selection([spec], frozenset([spec.op])), baseline_at(None), options)
    causes.refuse_a_jax_reference(job.plan)
    with closing(InProcessBackend(options.backend, spec.functions)) as backend:
        results, unsaved = execution.in_memory(job, InlinePool(backend))
    if results.problems and results.outcome != "interrupted":
        cause, advice = causes.in_the_reference(job.plan, unsaved.events)
        raise UsageError(printable("\n".join([*results.problems[spec.op], *advice, f"Repeat: {repeat}"]))) from cause
    conclusion.raise_unless_done(results)
    result = conclusion.result_of(results, unsaved.files.__getitem__, None, repeat)
    if not result:
        raise FindingError(result) from causes.in_the_candidate(results, backend.raised)
    _demand_all_that_was_named(results, spec, options.request.modes)
    return result


def _demand_all_that_was_named(results: Results, spec: OpSpec, modes: Sequence[str]) -> None:
    """Raises JobError if a named dtype or mode compared nothing, since nobody reads what a passing test skipped."""
    named = [*spec.dtypes, *(() if set(EVERY_MODE) <= set(modes) else modes)]
    reasons = conclusion.skipped(results)
    for name in named:
        matching = {key: tally for key, tally in results.by_target.items() if name in key[1:]}
        if not any(tally.informative or (tally.elements and not tally.drawn) for tally in matching.values()):
            default = "no element was informative" if matching else "it has no examples"
            why = next((reasons[key] for key in matching if key in reasons), default)
            raise JobError(printable(f"{spec.op}: nothing was compared in {name}: {why}."))
