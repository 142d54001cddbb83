"""Finds the run that --resume means, and checks that it is still the same run."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from difftest import commands
from difftest.commands.shared import folders, profiles
from difftest.commands.shared.options import again
from difftest.engine.campaign import Campaign
from difftest.errors import UsageError
from difftest.records import BackendOptions, Record
from difftest.report.base import Report
from difftest.runs import journal
from difftest.runs.folder import DEFAULT_PARENT
from difftest.runs.options import Options
from difftest.runs.started import Started

_MAY_CHANGE = {"budget", "targets", "baseline", "backend", "file"}


def refuse_to_overwrite(out: Path | None) -> None:
    """Raises UsageError, with the command that goes on with it, if a folder holds a run that can be resumed."""
    if not out or not journal.has_begun(out):
        return
    try:
        earlier = folders.started_in(out).options
    except UsageError:  # It is no run's journal, and making the folder will say that the file is in the way.
        return
    if earlier.resumes:
        advice = f"remove it first, or go on with it: difftest {earlier.command} --resume --out {out}"
        raise UsageError(f"{out} already holds {journal.NAME}. Choose another --out, {advice}")


def find(options: Options, flag_of: Callable[[str], str]) -> tuple[Campaign[Report], Path] | None:
    """Returns the campaign and the folder of the run to resume, or None if --out holds no run yet."""
    if (folder := options.out) and not journal.has_begun(folder):
        # The run may have been killed before it wrote its journal's first line.
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (folder / journal.NAME).unlink()
        return None
    if not folder and len(options.targets) == 1 and journal.has_begun(Path(options.targets[0])):
        # The folder is named in place of the ops.
        folder, given = Path(options.targets[0]), options.model_fields_set - {"targets"}
        options = options.model_construct(given, **dict(options))
    earlier = folders.started_in(folder := folder or _latest_unfinished(options))
    _check_options(options, earlier, folder, flag_of)
    resumed = again(earlier.options, options).changed(out=folder, is_resumed=True)
    campaign: Campaign[Report] = commands.module_of(resumed.command, "job").prepare(resumed)
    _check_work(earlier, campaign.started)
    return campaign, folder


def _latest_unfinished(options: Options) -> Path:
    for path in sorted(DEFAULT_PARENT.glob(f"*/{journal.NAME}"), key=lambda path: path.stat().st_mtime, reverse=True):
        with contextlib.suppress(UsageError):
            results = folders.report_in(path.parent).results
            if results.started.options.command == options.command and results.outcome != "complete":
                return path.parent
    raise UsageError(f"there is no unfinished {options.noun} under {DEFAULT_PARENT}/. Name its folder with --out.")


def _check_options(options: Options, earlier: Started, folder: Path, flag_of: Callable[[str], str]) -> None:
    """Raises UsageError unless each option that is given matches the run's. The budget need not."""
    before = earlier.options
    if not before.resumes:
        raise UsageError(f"a {before.noun} can't be resumed. This does it again: {earlier.command}")
    if not earlier.digest:
        raise UsageError("this run was made by an earlier difftest, and its journal doesn't say how to go on.")
    if before.command not in options.resumes:
        advice = f"To go on with it: difftest {before.command} --resume --out {folder}"
        advice = f"It holds a {before.noun} from `difftest {before.command}`. {advice}"
        raise UsageError(f"{folder} was not made by `difftest {options.command}`. {advice}")
    for name in [*_differing(options, before), *_differing(options.backend, profiles.restored(before.backend))]:
        flag = flag_of("backend" if name == "name" else name)
        raise UsageError(f"{flag} differs from that of the run to resume, which is: {earlier.command}")


def _differing(given: Record, before: Record) -> list[str]:
    def wherever(option: object) -> object:
        """Leaves out the file of a second backend's profile, which may have moved."""
        return option.model_copy(update={"file": ""}) if isinstance(option, BackendOptions) else option

    fields = type(given).model_fields
    recorded = (name for name in sorted(given.model_fields_set - _MAY_CHANGE) if not fields[name].exclude)
    return [name for name in recorded if wherever(getattr(given, name)) != wherever(getattr(before, name, None))]


def _check_work(before: Started, now: Started) -> None:
    """Raises UsageError if the rest of a run would not check what its first part did."""
    advice, file = f"Start a new {before.options.noun}.", before.options.expectations
    if before.work != now.work:
        raise UsageError(f"the ops, their specs or the {file} are not those of the run to resume. {advice}")
    if before.modules and before.modules != now.modules:
        cause = "a module that the specs import, or an example's file, has changed since the run began."
        raise UsageError(f"{cause} {advice}")
