"""Finds the run that --resume means, and checks that it is still the same run."""

import contextlib
from dataclasses import replace
from pathlib import Path

from difftest.errors import UsageError
from difftest.jobs import profiles
from difftest.jobs.options import Options
from difftest.records import BackendOptions, Request, Started, noun_for
from difftest.runs import journal
from difftest.runs.folder import DEFAULT_PARENT
from difftest.runs.folds import fold

_MAY_CHANGE = {"budget", "targets", "baseline", "limits", "file"}
_FLAGS = {
    "dtypes": "dtype",
    "modes": "mode",
    "attrs": "attr",
    "models": "model",
    "name": "backend",
    "gate": "file",
    "xla_flags": "xla_flag",
}


def with_its_folder(options: Options) -> Options:
    """Returns the options with `out` as the folder to resume, which may also be named in place of the ops."""
    request = options.request
    if options.out is not None:
        if not journal.has_begun(options.out):
            # The run may have been killed before it wrote its journal's first line.
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                (options.out / journal.NAME).unlink()
        return options
    if len(request.targets) == 1 and journal.has_begun(Path(request.targets[0])):
        rest = Request.model_construct(
            **{name: getattr(request, name) for name in request.model_fields_set - {"targets"}}
        )
        return replace(options, out=Path(request.targets[0]), request=rest)
    for path in sorted(DEFAULT_PARENT.glob(f"*/{journal.NAME}"), key=lambda path: path.stat().st_mtime, reverse=True):
        with contextlib.suppress(UsageError):
            results = fold(path.parent)
            if results.started.request.command == options.command and results.outcome != "complete":
                return replace(options, out=path.parent)
    noun = noun_for(options.command)
    raise UsageError(f"there is no unfinished {noun} under {DEFAULT_PARENT}/. Name its folder with --out.")


def resuming(options: Options, earlier: Started) -> Options:
    """Returns the options of the run to resume. Any option that is given must match them, except the budget."""
    request, command = earlier.request, earlier.request.command
    if request.is_trace:
        raise UsageError(f"a trace can't be resumed. This does it again: {earlier.command}")
    if not earlier.digest:
        raise UsageError("this run was made by an earlier difftest, and its journal doesn't say how to go on.")
    if options.command != command and (options.command, command) != ("sweep", "run"):
        advice = f"To go on with it: difftest {command} --resume --out {options.out}"
        advice = f"It holds a {request.noun} from `difftest {command}`. {advice}"
        raise UsageError(f"{options.out} was not made by `difftest {options.command}`. {advice}")
    backend = profiles.restored(earlier.options)
    pairs = [(options.request, request), (options.request.limits, request.limits), (options.backend, backend)]
    differing = [
        name
        for given, before in pairs
        for name in sorted(given.model_fields_set - _MAY_CHANGE)
        if _wherever(getattr(given, name)) != _wherever(getattr(before, name))
    ]
    for name in differing + ["seed"] * (options.given_seed not in (None, earlier.seed)):
        flag = "graphs" if name == "programs" and request.is_fuzz else _FLAGS.get(name, name).replace("_", "-")
        raise UsageError(f"--{flag} differs from that of the run to resume, which is: {earlier.command}")
    return replace(options.over(earlier), command=command, resumed=earlier)


def _wherever(option: object) -> object:
    """A second backend is the same one although its profile has moved."""
    return option.model_copy(update={"file": ""}) if isinstance(option, BackendOptions) else option


def check_unchanged(before: Started, now: Started) -> None:
    """Raises UsageError if the rest of a run would not check what its first part did."""
    advice = f"Start a new {before.request.noun}."
    if (before.digest, before.targets, before.measured) != (now.digest, now.targets, now.measured):
        record = "gate file" if before.request.gate else "baseline"
        raise UsageError(f"the ops, their specs or the {record} are not those of the run to resume. {advice}")
    if before.modules and before.modules != now.modules:
        raise UsageError(
            f"a module that the specs import, or an example's file, has changed since the run began. {advice}"
        )
