"""Implements `difftest.run`, which runs specs from Python."""

import os
from collections.abc import Sequence

from numpy.typing import DTypeLike

from difftest.api import arguments, conclusion
from difftest.api.results import Result
from difftest.commands.run.job import prepare
from difftest.commands.run.options import RunOptions
from difftest.errors import UsageError, abbreviate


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
    with conclusion.plain_errors():
        if wrong := [target for target in targets if not isinstance(target, str | os.PathLike)]:
            advice = "Pass several as *targets, and functions to difftest.check."
            raise UsageError(f"a target is an op, a glob or a path, not {abbreviate(repr(wrong[0]))}. {advice}")
        names = tuple(os.fspath(target) for target in targets)
        keywords: dict[str, object] = {
            "dtypes": dtypes,
            "modes": modes,
            "seed": seed,
            "programs": programs,
            "draws": draws,
        }
        keywords |= {"baseline": baseline, "backend": backend, "timeout": timeout}
        options = arguments.options_from(keywords | {"targets": names or None, "jobs": jobs, "out": out}, RunOptions)
        return conclusion.carried_out(prepare(arguments.with_a_command_line(options, names, keywords)))
