"""Implements `difftest.run`, which runs specs from Python."""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from numpy.typing import DTypeLike

from difftest.api import arguments, conclusion
from difftest.api.results import Result
from difftest.errors import DifftestError, JobError, SpecError, UsageError, abbreviate, printable
from difftest.jobs import execution, sweep
from difftest.jobs.options import Options
from difftest.runs import folder
from difftest.runs.fold import Fold
from difftest.runs.results import Results
from difftest.workers.pool import Pool


def run(
    *targets: str | os.PathLike[str],
    dtypes: DTypeLike | Sequence[DTypeLike] | None = None,
    modes: str | Sequence[str] | None = None,
    seed: int | None = None,
    programs: int | None = None,
    draws: int | None = None,
    baseline: str | os.PathLike[str] | None = None,
    backend: str | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Result:
    """Runs specs as `difftest run` does, in worker processes. Each keyword is that command's option.

    The targets are ops, globs, files or folders. It prints nothing, and writes a run's folder only if `out` names one.
    A finding is not raised: the result is false if one is new.

    Raises UsageError for a wrong call or a bad spec, and JobError if the job could not be done.
    """
    __tracebackhide__ = True
    try:
        if wrong := [target for target in targets if not isinstance(target, str | os.PathLike)]:
            advice = "Pass several as *targets, and functions to difftest.check."
            raise UsageError(f"a target is an op, a glob or a path, not {abbreviate(repr(wrong[0]))}. {advice}")
        given = arguments.checked(dtypes=dtypes, modes=modes, seed=seed, programs=programs, draws=draws)
        given |= arguments.checked(baseline=baseline, backend=backend, jobs=jobs, timeout=timeout)
        return _run(tuple(os.fspath(target) for target in targets), given, None if out is None else Path(out))
    except SpecError as error:
        raise UsageError(printable(str(error))) from None
    except DifftestError as error:
        # The message says everything, and our frames would bury it.
        raise error.with_traceback(None) from None
    except OSError as error:
        raise JobError(f"the job could not be done: {error}") from None


def _run(targets: tuple[str, ...], given: dict[str, object], out: Path | None) -> Result:
    values = given | {"targets": targets, "out": out}
    options = Options.of("run", values, lambda seed: arguments.command(targets, given | {"seed": seed}))
    read: folder.Reader
    results: Fold
    if out is None:
        with Pool(options.backend, options.jobs) as pool:
            results, unsaved = execution.in_memory(sweep.prepare(options), pool)
        read = unsaved.files.__getitem__
    else:
        results, _ = execution.carry_out(options, time.monotonic())
        read = folder.reader(out)
    assert isinstance(results, Results)
    conclusion.raise_unless_done(results)
    return conclusion.result_of(results, read, out, results.started.command)
