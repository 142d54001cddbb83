"""Implements `difftest.check`, which compares two Python functions."""

import math
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from numpy.typing import DTypeLike

from difftest.api import arguments, causes, conclusion, function_spec, saved_spec
from difftest.api.function_spec import FunctionSpec
from difftest.api.results import FindingError, Result
from difftest.backends import on_cpu, watched
from difftest.backends.in_process import InProcessBackend
from difftest.backends.standalone.jax_internals import meshes
from difftest.backends.standalone.pytrees import FlatNumpyReference
from difftest.backends.watchdog import Watchdog
from difftest.commands.run.job import campaign_of
from difftest.commands.run.options import RunOptions
from difftest.engine.plan import plan
from difftest.engine.selection import baseline_at
from difftest.errors import UsageError, printable
from difftest.records import Event
from difftest.runs import journal
from difftest.runs.results import Results
from difftest.spec import scope, timeouts
from difftest.spec.loader import Selection
from difftest.spec.schema import OpSpec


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
    mesh: Any = None,
    modes: str | Sequence[str] | None = None,
    seed: int | None = None,
    programs: int | None = None,
    draws: int | None = None,
    op: str | None = None,
    baseline: str | os.PathLike[str] | None = None,
    out: str | os.PathLike[str] | None = None,
    timeout: float | None = None,
) -> Result:
    """Checks the JAX function `candidate` against `reference`, in this process.

        difftest.check(np.matmul, my_matmul, inputs={"x": "m k", "y": "k n"})

    The reference is NumPy, or else JAX that is run on CPU in float64. Both functions may return pytrees.

    `inputs` is a dict by name, a list by position, or a single input. Each is a shape ("*batch n", (3, 4)), a spec's
    entry ({"shape": "n", "min": 0}), an array, or a pytree of such. `dtypes` to `mesh`, and `op`, are the keys of
    a spec, and the others are the options of `difftest run`. Attrs go as keywords to each function that takes them.
    An input keeps its sharding, and `mesh` may be JAX's own.
    Findings that `baseline` accepts are not raised. `out` names a new folder for the reports and the repro scripts.

    Raises FindingError, an AssertionError with the shrunk cases, if the two differ; UsageError if the call is wrong
    or the reference raises; and JobError if a dtype or mode compared nothing, or left more than half of its elements
    unjudged. It is also raised, with the case, if a function takes over `timeout` seconds on one. A function that
    crashes takes the process with it, and a watchdog then prints the case.
    """
    __tracebackhide__ = True
    caller = sys._getframe(1)
    pair = function_spec.Pair(reference, candidate, (caller.f_code.co_filename, caller.f_lineno))
    keys: dict[str, object] = {"op": op, "dims": dims, "attrs": attrs, "tolerance": tolerance}
    keys |= {"output": output, "examples": examples, "mesh": mesh}
    with conclusion.plain_errors():
        keywords: dict[str, object] = {
            "dtypes": dtypes,
            "modes": modes,
            "seed": seed,
            "programs": programs,
            "draws": draws,
        }
        keywords |= {"baseline": baseline, "out": out, "timeout": arguments.timeout_or_the_sessions(timeout)}
        options = arguments.options_from(keywords, RunOptions, _how_to_repeat)
        if options.out and journal.has_begun(options.out):
            raise UsageError(f"out: {out} holds an earlier run. Choose another folder, or remove it first.")
        keys = {key: value for key, value in {**keys, "dtypes": options.dtypes or None}.items() if value is not None}
        made = function_spec.spec_of(pair, inputs, keys)
        options = options.changed(targets=(made.spec.op,), dtypes=())
        options = options.with_defaults(programs=0) if made.is_fixed else options
        watchdog = Watchdog(options.backend.timeout, options.command_line(options.seed))
        outside = meshes.outside_any_mesh()  # Each program has its own mesh, and a reference has none.
        with outside, conclusion.IN_PROCESS, watchdog, scope.quietly(), timeouts.default_limit(math.inf):
            if causes.is_reference_in_jax(plan(_selection(made.spec, watchdog), options.changed(modes=("jit",)))):
                keys |= {"mesh": made.data.get("mesh")}
                made = function_spec.spec_of(replace(pair, is_in_jax=True), inputs, keys)
            try:
                return _check(made, options, watchdog)
            finally:
                on_cpu.forget_functions()


def _how_to_repeat(seed: int) -> str:
    in_pytest = f", or run pytest --difftest-seed={seed}" if "PYTEST_CURRENT_TEST" in os.environ else ""
    return f"pass seed={seed}{in_pytest}"


def _selection(spec: OpSpec, watchdog: Watchdog) -> Selection:
    """Selects the spec, with the user's NumPy reference under the watchdog. The backend sees to the candidate."""
    references = {
        name: watched.function(watchdog, f"the reference of {spec.op}", function)
        for name, function in spec.functions.items()
        if isinstance(function, FlatNumpyReference)
    }
    spec = spec.model_copy(update={"functions": {**spec.functions, **references}})
    return Selection([spec], frozenset([spec.op]))


def _check(made: FunctionSpec, options: RunOptions, watchdog: Watchdog) -> Result:
    spec, folder = made.spec, options.out
    campaign = campaign_of(_selection(spec, watchdog), baseline_at(options.baseline), options)
    # The watchdog keeps the time, and leaves the caller's alarm alone. The journal has the limit for `replay`.
    backend = InProcessBackend(options.backend.model_copy(update={"timeout": math.inf}), spec.functions, watchdog)
    saved = {"specs": {spec.op: str(saved_spec.path_in(folder, spec.op))}} if folder else {}
    # Nobody reads what a passing test skipped, so each dtype counts as named, even within a group.
    named = {"named_dtypes": {dtype: (dtype,) for dtype in spec.dtypes}}
    campaign = replace(campaign, backend=backend, started=campaign.started.model_copy(update={**saved, **named}))
    seen: list[Results] = []

    def inspect(results: Results, events: Iterable[Event]) -> None:
        seen.append(results)
        if folder:
            saved_spec.save(made, folder)
        if results.problems and results.outcome != "interrupted":
            cause, advice = causes.in_the_reference(campaign.plan, events)
            lines = [*results.problems[spec.op], *advice, f"Repeat: {campaign.started.command}"]
            raise UsageError(printable("\n".join(lines))) from cause

    result = conclusion.carried_out(campaign, inspect)
    if not result:
        raise FindingError(result) from causes.in_the_candidate(seen[0], backend.raised)
    return result
