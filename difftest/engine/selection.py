"""Loads the specs and the baseline that the options name."""

import fnmatch
from pathlib import Path

from difftest.errors import UsageError, did_you_mean
from difftest.expectations.baseline import reader
from difftest.expectations.baseline.reader import Baseline
from difftest.runs import folder as run_folder
from difftest.runs.options import Options
from difftest.spec import files
from difftest.spec.loader import Selection, load, select
from difftest.spec.schema import OpSpec


def selection_for(options: Options) -> Selection:
    selection = select(options.targets)
    specs = [spec for spec in selection.specs if not is_excluded(spec, options)]
    known = {name for spec in selection.specs for name in (spec.op, *spec.aliases, spec.path.parent.name)}
    for pattern in (pattern for text in options.exclude for pattern in text.split(",")):
        # A profile's exclusions are for all its ops, of which a run may have a few.
        if not options.targets and not fnmatch.filter(known, pattern.strip()):
            raise UsageError(f"--exclude: no op or family matches {pattern!r}.{did_you_mean(pattern, known)}")
    if not specs:
        raise UsageError("every op is excluded.")
    return Selection(specs, selection.named)


def is_excluded(spec: OpSpec, options: Options) -> bool:
    names = [spec.op, *spec.aliases, spec.path.parent.name]
    return any(fnmatch.filter(names, pattern.strip()) for text in options.exclude for pattern in text.split(","))


def baseline_at(path: str | None) -> Baseline:
    return reader.load(Path(path)) if path else reader.EMPTY


def spec_as_it_is_now(run_dir: Path, op: str, recorded: str | None) -> OpSpec:
    """Loads the op's current spec, so that a fix to it takes effect. If the file is gone, loads the run's copy."""
    path = files.catalog_by_stem().get(op) if recorded is None else Path(recorded)
    if path and files.is_file(path):
        return load(path)
    copy = load(run_dir / run_folder.spec_copy(op))
    return copy.model_copy(update={"search_path": (path.parent,)}) if path else copy
