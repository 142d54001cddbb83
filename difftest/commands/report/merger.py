"""Joins the shards of a run into one folder."""

import shlex
import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from difftest.commands.report import shards
from difftest.records import Done, Finding, Investigated, Lost, Shares
from difftest.runs import folder as run_folder
from difftest.runs import journal, repro_setup
from difftest.runs.fold import Fold
from difftest.runs.results import Results
from difftest.runs.started import Started


def _started(starts: list[Started]) -> Started:
    targets = [
        pair
        for started in starts
        for pair in zip(started.positions or range(len(started.targets)), started.targets, strict=True)
    ]
    update = {
        "command": shlex.join(starts[0].command_without("--shard")),
        "time": min(started.time for started in starts),
        # The shards of a fuzzing run all have the same targets.
        "targets": tuple(dict.fromkeys(target for _, target in sorted(targets, key=lambda pair: pair[0]))),
        "positions": (),
        "units": sum(started.units for started in starts),
        "options": starts[0].options.changed(shard=None),
    }
    return starts[0].model_copy(update=update)


def _joined(sightings: list[Finding], shard_count: int) -> Finding:
    """Makes one finding of a defect of graphs that several shards met. It keeps the last one's case and files."""
    if not sightings[0].graph:
        return sightings[-1]
    gravest = next((finding for finding in sightings if finding.status == "new"), sightings[-1])
    share = sum(finding.shares.cases for finding in sightings if finding.shares) / shard_count
    update = gravest.model_dump(include={"status", "entry", "exceeded_entry", "note"})
    update["cases"] = sum(finding.cases for finding in sightings)
    update["shares"] = Shares(cases=float(f"{share:.2g}"), elements=1) if share else None
    return sightings[-1].model_copy(update=update)


def _copy_repros(source: Path, target: Path) -> None:
    """Copies no secret that an earlier release wrote. The bug reports are left out, since they are written again."""

    def copy(old: str, new: str) -> None:
        if old.endswith(".py"):
            Path(new).write_text(repro_setup.migrated(Path(old).read_text("utf-8", "replace")), "utf-8")
        else:
            shutil.copy2(old, new)

    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.md"), copy_function=copy, dirs_exist_ok=True)


def merge(runs: Sequence[tuple[Path, Fold]], out: Path | None) -> Path:
    """Returns the merged folder. If a shard is missing or unfinished, the run fails but keeps what was found."""
    shards.check(runs)
    merged = run_folder.create(out)
    sightings: defaultdict[str, list[Finding]] = defaultdict(list)
    with journal.Journal(merged) as log:
        log.append(_started([results.started for _, results in runs]))
        for folder, results in runs:
            if (folder / "repro").is_dir():
                _copy_repros(folder / "repro", merged / "repro")
            lost, findings = (results.lost, results.findings) if isinstance(results, Results) else ({}, [])
            for event in results.events_in(folder):
                is_current = isinstance(event, Lost) and (event.is_spec_error or event.op in lost)
                if isinstance(event, Done | Investigated) or is_current:
                    log.append(event)
            for finding in findings:
                sightings[finding.id].append(finding)
        for alike in sightings.values():
            log.append(_joined(alike, len(runs)))
        log.append(shards.ended(runs))
    return merged
