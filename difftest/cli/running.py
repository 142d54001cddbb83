"""Ties a run together: the engine's records go to the journal and the progress bar, and then to the reports."""

import signal
import time
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import click

from difftest import __version__
from difftest.engine.coordinator import Coordinator
from difftest.engine.findings import Filed
from difftest.engine.plan import Plan
from difftest.engine.pool import local_pool
from difftest.errors import OUR_BUG, Exit, JobError
from difftest.records import BackendOptions, Ended, Record, Started, Target, UnitDone
from difftest.report import files, terminal, wording
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.results import Results
from difftest.spec.writing import full_text


def execute(plan: Plan, options: BackendOptions, jobs: int, out: Path | None, command: str) -> Exit:
    folder = run_folder.create(out)
    click.echo(f"Running {wording.plural(len(plan.required), 'op')} with seed {plan.seed}.")
    # A cancelled CI job keeps what it finished, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with journal.Journal(folder) as log, terminal.progress(len(plan.units)) as advance:
        log.append(_started(plan, options, command))
        log.append(_coordinate(plan, options, jobs, _recorder(plan, folder, [log.append, advance])))
    results = Results(journal.read(folder))
    files.write_all(results, folder)
    terminal.show(results, folder)
    return results.exit_code


def _started(plan: Plan, options: BackendOptions, command: str) -> Started:
    keys = dict.fromkeys((unit.stream.spec.op, unit.stream.dtype, unit.stream.mode) for unit in plan.units)
    return Started(
        version=__version__,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        command=command,
        seed=plan.seed,
        options=options,
        targets=tuple(Target(op=op, dtype=dtype, mode=mode) for op, dtype, mode in keys),
        skipped=plan.skipped,
        specs={spec.op: None if spec.in_catalog else str(spec.path) for spec in plan.required},
        units=len(plan.units),
        named=tuple(sorted(plan.named)),
    )


def _recorder(
    plan: Plan, folder: Path, listeners: list[Callable[[Record], None]]
) -> Callable[[UnitDone | Filed], None]:
    specs = {spec.op: spec for spec in plan.required}

    def record(item: UnitDone | Filed) -> None:
        if isinstance(item, Filed):
            op = item.finding.op
            for name, content in (item.files | {run_folder.spec_copy(op): full_text(specs[op]).encode()}).items():
                run_folder.write(folder, name, content)
        for listener in listeners:
            listener(item.finding if isinstance(item, Filed) else item)

    return record


def _coordinate(plan: Plan, options: BackendOptions, jobs: int, record: Callable[[UnitDone | Filed], None]) -> Ended:
    coordinator, start = Coordinator(plan, options, record), time.monotonic()
    outcome: Literal["complete", "interrupted", "failed"] = "complete"
    message = ""
    try:
        with local_pool(jobs) as executor:
            coordinator.run(executor, jobs)
    except KeyboardInterrupt:
        outcome = "interrupted"
    except JobError as error:
        outcome, message = "failed", str(error)
    except OSError:
        raise
    except Exception:
        outcome, message = "failed", f"{traceback.format_exc()}{OUR_BUG}"
    coordinator.file_the_rest()
    return Ended(outcome=outcome, message=message, seconds=round(time.monotonic() - start, 1))
