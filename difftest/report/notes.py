"""The lines on what a run counted that is no finding, and on what kept its job from being done."""

from collections import defaultdict

from difftest.backends.standalone import jax_internals
from difftest.errors import abbreviate
from difftest.records import WIDESPREAD, BackendInfo
from difftest.report import outcomes
from difftest.report.plurals import at_most, listed, plural
from difftest.report.sentences import gravest_first
from difftest.runs.results import Results

_MOST_REASONS = 6
_MOST_OLD = 20


def not_findings(results: Results) -> list[str]:
    counts = results.totals.explained.most_common()
    if results.totals.undefined:
        counts.append(("left undefined by the op", results.totals.undefined))
    return [f"Not findings: {'; '.join(f'{reason} ({count:,})' for reason, count in counts)}."] if counts else []


def memory(results: Results) -> list[str]:
    """Returns the lines on which checks were made of the memory of Pallas kernels, and where none was."""
    ops: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for (op, *_), tally in results.by_target.items():
        if tally.memory and tally.memory.cases:
            ops[f"Memory was checked in {{ops}}: {', '.join(tally.memory.checks)}."][op] = None
        for reason in tally.memory.unchecked if tally.memory else ():
            part = "part of " if tally.memory and tally.memory.cases else ""
            ops[f"Memory was not checked in {part}{{ops}}: {reason}."][op] = None
    return [line.replace("{ops}", abbreviate(", ".join(ops[line]), 200), 1) for line in sorted(ops)]


def shortfalls(results: Results) -> list[str]:
    """Returns the lines on the parts of a complete run that were not checked."""
    blocked = [op for op, reason in results.unchecked.items() if reason.startswith("unsupported")]
    blocked = blocked if len(blocked) >= WIDESPREAD else []
    lines = [outcomes.shortfall_line(each, results) for each in results.shortfalls if each.name not in blocked]
    advice = "`difftest baseline accept` records what is unsupported, and that then fails no run."
    if blocked:
        lines.append(f"Nothing was compared in {plural(len(blocked), 'unsupported op')}. {advice}")
    if gaps := [f"{' '.join(key)} is unsupported: {why}" for key, why in results.newly_unsupported.items()]:
        lines += [abbreviate(line, 200) for line in gaps[:_MOST_REASONS]]
        lines.append(f"Nothing was compared in {plural(len(gaps), 'target')}. {advice}")
    return lines


def disturbances(results: Results) -> list[str]:
    flakes = [(key, flake) for key, tally in results.by_target.items() for flake in tally.flakes]
    lines = [
        f"Flaky: {' '.join(key)} passed when tried again, after a {flake.kind}: {flake.message.splitlines()[0]}"
        for key, flake in flakes
    ]
    lines = at_most(lines, _MOST_REASONS)
    if results.lost_workers:
        lines.append(f"Lost {plural(results.lost_workers, 'worker')} on the way, which died or left the cluster.")
    for target in results.ended.abandoned if results.ended else ():
        lines.append(f"Still running when the budget ended, and so perhaps hanging: {' '.join(target.key)}")
    return lines


def old(results: Results) -> list[str]:
    old = gravest_first([finding for finding in results.findings if finding.old])
    return at_most([f"Old: {finding.headline}" for finding in old], _MOST_OLD)


def blockers(results: Results) -> list[str]:
    if not results.blockers:
        return []
    has_errors = any(blocker.is_a_finding for blocker in results.blockers)
    lines = [f"Unsupported: {plural(results.totals.unsupported, 'program')}. What blocks the most ops:"]
    lines = lines if results.totals.unsupported else ["The errors that most ops share:"]
    for blocker in results.blockers:
        kind = "error: " if blocker.is_a_finding else "unsupported: "
        ops = f"{plural(len(blocker.ops), 'op')} ({abbreviate(', '.join(blocker.ops), 30)})"
        lines.append(f"  {ops}: {kind if has_errors else ''}{abbreviate(blocker.message, 110)}")
    return at_most(lines, 1 + _MOST_REASONS, "  ")


def not_reached(results: Results) -> list[str]:
    if not results.not_reached:
        return []
    ops = [op for op in dict.fromkeys(op for op, *_ in results.not_reached) if op not in results.by_op]
    some = [" ".join(key) for key in results.not_reached[:3]]
    which = f", with all of {plural(len(ops), 'op')}: {', '.join(ops)}" if ops else f", such as {', '.join(some)}"
    count = f"{len(results.not_reached):,} of {len(results.by_target):,} ops, dtypes and modes"
    return [f"Not reached within the budget: {count}{abbreviate(which, 200)}. results.json lists them."]


def skipped_modes(results: Results) -> list[str]:
    """Returns a line for each reason why a mode did not apply, the commonest first."""
    modes: defaultdict[str, dict[str, None]] = defaultdict(dict)
    ops: defaultdict[str, defaultdict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for (op, dtype, mode), reason in results.inapplicable.items():
        modes[reason][mode] = ops[reason][op][dtype] = None
    lines = []
    for reason in sorted(ops, key=lambda reason: -len(ops[reason])):
        (op, dtypes), *others = ops[reason].items()
        who = f"{op} and {plural(len(others), 'more op')}" if others else f"{op} ({listed(list(dtypes), 3)})"
        lines.append(f"Skipped in {', '.join(modes[reason])}: {who}: {abbreviate(reason, 200)}.")
    return at_most(lines, _MOST_REASONS)


def surroundings(backend: BackendInfo | None) -> list[str]:
    """Returns what about a backend's version and settings bears on the verdict."""
    if backend is None:
        return []
    lines = []
    if backend.steering:
        lines.append(
            f"The backend ran with {', '.join(f'{name}={value}' for name, value in backend.steering.items())}."
        )
    if backend.overridden:
        held = ", ".join(f"{name} at {value}" for name, value in backend.overridden)
        lines.append(f"Held {held}, since what was set would have spoilt the test.")
    if jax_internals.is_too_new(backend.jax):
        advice = "An error may come from a change in JAX that difftest doesn't know of."
        lines.append(f"{jax_internals.support_for(backend.jax)} {advice}")
    return lines
