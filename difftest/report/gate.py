"""The sentences that every report has about a gate."""

import shlex
from collections import defaultdict
from collections.abc import Iterable

from difftest.errors import Exit, abbreviate
from difftest.records import Key
from difftest.report.plurals import at_most, plural
from difftest.runs.results import Results
from difftest.runs.suspects import SuspectedCause

_MOST_LINES = 12
_MOST_COMMANDS = 3
_MOST_OPS_IN_A_COMMAND = 12
_KEPT_OPTIONS = ("--file", "--baseline", "--backend", "--python", "--device", "--xla-flag", "--timeout")


def opening(results: Results) -> str:
    """Returns the first sentence of the verdict."""
    gate, request = results.gate, results.started.request
    done = plural(len(gate.results) - len(gate.stale), "target")
    if request.update:
        found = f"Recorded {done}, {len(gate.failing):,} with failing cases."
    elif gate.red:
        found = f"Red: {len(gate.red):,} of {done} got worse"
        found += f", and the likeliest cause is the primitive {gate.suspects[0]}." if gate.suspects else "."
    else:
        found = f"None of {done} got worse; {len(gate.failing):,} have known failures, {len(gate.better):,} got better."
    before = {
        Exit.OK: "Green. " * (not request.update),
        Exit.BAD_INPUT: "A spec is at fault. ",
        Exit.NOT_DONE: "The job was not done. ",
        Exit.INTERRUPTED: "Interrupted. ",
    }
    return before.get(results.exit_code, "") + found


def cause_line(cause: SuspectedCause) -> str:
    if cause.primitive is None:
        return f"Red, with no primitive to suspect: {' '.join(cause.targets[0])}."
    users = plural(len(cause.targets) + cause.green_users, "target")
    ops = abbreviate(", ".join(dict.fromkeys(op for op, _, _ in cause.targets)), 150)
    return f"Suspect: the primitive {cause.primitive}. Red in {len(cause.targets):,} of {users} with it: {ops}"


def suspects(results: Results) -> list[str]:
    """Returns one line for each cause, the likeliest first."""
    return at_most(list(map(cause_line, results.gate.causes)), _MOST_LINES)


def improvements(results: Results) -> list[str]:
    gate = results.gate
    lines = at_most(
        [f"Better: {' '.join(key)}: {'; '.join(gate.results[key].improvements)}." for key in gate.better], _MOST_LINES
    )
    return lines + [f"To hold the backend to that: {command}" for command in _updates(results, gate.better)]


def faults(results: Results) -> list[str]:
    """Returns what was not done, with the commands that mend it."""
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for key, reason in results.outdated.items():
        by_reason[reason].append(" ".join(key))
    lines = [
        f"Not checked, as {reason}: {abbreviate(', '.join(names), 200)}"
        + f" ({len(names):,} in all)" * (len(names) > 3)
        for reason, names in by_reason.items()
    ]
    lines += [f"To mend it, on a backend that you trust: {command}" for command in _updates(results, results.outdated)]
    if results.unfinished and not results.problems:
        lines.append(
            f"Not run: {plural(len(results.unfinished), 'target')}, such as {' '.join(results.unfinished[0])}."
        )
    return lines


def _updates(results: Results, keys: Iterable[Key]) -> list[str]:
    """Returns commands that record these targets again. If that would take many, one records the whole file."""
    dtypes: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for op, dtype, mode in keys:
        dtypes[op, mode].append(dtype)
    modes: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for (op, mode), names in dtypes.items():
        modes[op, ",".join(names)].append(mode)
    ops: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for (op, dtype_names), names in modes.items():
        ops[dtype_names, ",".join(names)].append(results.started.specs.get(op) or op)
    words = shlex.split(results.started.command)
    kept = [word for at, option in enumerate(words) if option in _KEPT_OPTIONS for word in words[at : at + 2]]
    selections = [[*names, "--dtype", dtype, "--mode", mode] for (dtype, mode), names in ops.items()]
    is_long = len(ops) > _MOST_COMMANDS or any(len(names) > _MOST_OPS_IN_A_COMMAND for names in ops.values())
    if is_long and all(target.is_recorded for target in results.started.absent):
        selections = [[]]
    return [shlex.join(["difftest", "gate", *selection, *kept, "--update"]) for selection in selections]
