"""`difftest replay`."""

import sys
from pathlib import Path

import click

from difftest.commands.shared import flags, shell
from difftest.errors import Exit, JobError, UsageError, did_you_mean


@click.command()
@click.argument("run_dir", type=click.Path(path_type=Path))
@click.argument("finding_id")
@click.option("--spec", type=click.Path(path_type=Path), metavar="FILE", help="Use this spec in place of the run's.")
@flags.backend
def replay(run_dir: Path, finding_id: str, spec: Path | None, **given: object) -> None:
    """Run the case of one finding again.

    It exits 1 while the defect is there, and 0 once it is gone. The backend's options default to the run's.
    """
    from difftest.commands.replay.task import replay as run_again
    from difftest.commands.shared import folders
    from difftest.commands.shared.options import backend_again
    from difftest.engine.selection import spec_as_it_is_now
    from difftest.report import case_layout, sentences
    from difftest.report.console import console_on, say
    from difftest.runs import folder
    from difftest.spec.loader import load

    results = folders.findings_in(run_dir).results
    findings = {finding.id: finding for finding in results.findings}
    if finding_id not in findings:
        known = f" Its findings are {', '.join(findings)}." if findings else " It has none."
        raise UsageError(f"{run_dir} has no finding {finding_id!r}.{did_you_mean(finding_id, findings) or known}")
    finding = findings[finding_id]
    spec = spec or (run_dir / finding.spec if finding.spec else None)
    chosen = load(spec) if spec else spec_as_it_is_now(run_dir, finding.op, results.started.specs[finding.op])
    options = backend_again(
        results.started.options.backend.model_copy(update={"last_good": None}), shell.backend_from(given)
    )
    verdict, info = run_again(chosen, finding, folder.inputs_of(folder.reader(run_dir), finding), options)
    say(console := console_on(sys.stdout), finding.headline)
    for line in case_layout.inputs(finding.case):
        say(console, f"  {line}")
    for evidence in (mismatch.evidence for mismatch in verdict.mismatches):
        seen = sentences.difference(evidence.element) if evidence.element else evidence.message
        say(console, f"  {evidence.symptom}: {seen}")
    if not verdict.mismatches and verdict.undefined and not verdict.compared:
        raise JobError("nothing was compared: the spec now leaves this case undefined.")
    if not verdict.mismatches and verdict.unjudged:
        raise JobError(f"the case no longer fails, but {verdict.unjudged:,} of its elements can't be judged.")
    say(console, f"It {'still fails' if verdict.mismatches else 'passes'} on {info.title}, {info.device}.")
    sys.exit(Exit.NEW_FINDING if verdict.mismatches else Exit.OK)


COMMANDS = [replay]
