"""The sentences that every report has about a gate."""

import shlex
from collections import defaultdict
from collections.abc import Iterable

from difftest.errors import Exit, abbreviate
from difftest.records import JAX, Key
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
    if request.update and results.compared_nothing:
        found = "Nothing was recorded."
    elif request.update:
        found = f"Recorded {done}, {len(gate.failing):,} with failing cases."
    elif gate.red:
        found = f"Red: {len(gate.red):,} of {done} got worse"
        found += f", and the likeliest cause is the primitive {gate.suspects[0]}." if gate.suspects else "."
    else:
        found = f"None of {done} got worse; {len(gate.failing):,} have known failures, {len(gate.better):,} got better."
    before = {
        Exit.OK: "" if request.update else "Green. " if results.totals.elements else "This shard compared nothing. ",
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


def notes(results: Results) -> list[str]:
    """Returns what a check could not hold the backend to, because of what the gate file lacks or names."""
    checked = {key: result for key, result in results.gate.results.items() if not result.stale}
    if results.started.request.update or not checked:
        return []
    file, (key, first), lines = results.started.request.gate, min(checked.items()), []
    # A journal of an earlier format doesn't say which backend the file named.
    if first.snapshot.backend and not first.recorded_on:
        lines.append(
            f"{file} names no backend or platform, so a check on the wrong one would not be noticed. To record this "
            f"one, add the line `backend: {first.snapshot.backend}`, or run: {_updates(results, [key])[0]}"
        )
    elif first.recorded_on != first.snapshot.backend:
        lines.append(f"{file} was recorded with {first.recorded_on}, and is checked with {first.snapshot.backend}.")
    if partial := sum(result.is_record_partial for result in checked.values()):
        lines.append(
            f"The records of {plural(partial, 'target')} are of format 1, which doesn't count explained or unjudged "
            "elements or cover the code that prepares inputs. --update adds both."
        )
    return lines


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
    stale = (results.gate.results[key] for key in results.gate.stale)
    for recorded in sorted({one.recorded_on for one in stale if one.recorded_on not in ("", one.snapshot.backend)}):
        kind, _, platform = recorded.rpartition(" on ")
        words = results.started.command_without("--device", *([] if kind == JAX else ["--backend"]))
        words += ["--device", platform] if kind == JAX else ["--backend", kind]
        lines.append(f"To check with {recorded}: {shlex.join(words)}")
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
