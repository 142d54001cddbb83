"""What a gate adds to the reports."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from difftest.commands.gate.records import GateResult
from difftest.commands.gate.results import GateResults
from difftest.commands.gate.suspects import SuspectedCause
from difftest.errors import Exit, abbreviate
from difftest.records import JAX, Key
from difftest.report import causes
from difftest.report.causes import Cause
from difftest.report.findings import FindingsReport, Section
from difftest.report.plurals import at_most, plural

_MOST_LINES = 12
_MOST_COMMANDS = 3
_MOST_OPS_IN_A_COMMAND = 12
_KEPT_OPTIONS = ("--file", "--baseline", "--backend", "--python", "--device", "--xla-flag", "--timeout")


class GateReport(FindingsReport):
    results_type = GateResults
    results: GateResults
    why_skipped = "they are not recorded or lack the dtypes asked for"

    @property
    def finding_noun(self) -> str:
        return "regression"

    def headline(self) -> str:
        results = self.results
        gate, options = results.gate, results.started.options
        done = plural(len(gate.results) - len(gate.stale), "target")
        if options.update and results.compared_nothing:
            found = "Nothing was recorded."
        elif options.update:
            found = f"Recorded {done}, {len(gate.failing):,} with failing cases."
        elif gate.red:
            found = f"Red: {len(gate.red):,} of {done} got worse"
            found += f", and the likeliest cause is the primitive {gate.suspects[0]}." if gate.suspects else "."
        else:
            found = (
                f"None of {done} got worse; {len(gate.failing):,} have known failures, {len(gate.better):,} got better."
            )
        before = {
            Exit.OK: ""
            if options.update
            else "Green. "
            if results.totals.elements
            else "This shard compared nothing. ",
            Exit.BAD_INPUT: "A spec is at fault. ",
            Exit.NOT_DONE: "The job was not done. ",
            Exit.INTERRUPTED: "Interrupted. ",
        }
        return before.get(results.exit_code, "") + found

    def leads(self) -> list[str]:
        """Returns one line for each cause, the likeliest first."""
        return at_most(list(map(_cause_line, self.results.gate.causes)), _MOST_LINES)

    @cached_property
    def causes(self) -> list[Cause]:
        by_target = defaultdict(list)
        for finding in self.results.new:
            by_target[finding.key].append(finding)
        suspected = [
            Cause(_cause_line(cause), findings)
            for cause in self.results.gate.causes
            if (findings := [finding for key in cause.targets for finding in by_target.pop(key, ())])
        ]
        # A target whose spec failed after a regression has a finding, and no result to rank.
        return suspected + causes.of([finding for rest in by_target.values() for finding in rest], is_ranked=True)

    def remarks_on_op(self, op: str) -> list[str]:
        results = self.results
        of_op = (results.gate.results[key] for key in results.by_op.get(op, ()) if key in results.gate.results)
        failing = sum(result.failing_cases for result in of_op)
        is_red = any(finding.op == op for finding in results.new)
        return [f"{plural(failing, 'failing case')} recorded"] if failing and not is_red else []

    def known_failures(self) -> dict[Key, str]:
        return {
            key: _failing_cases(result, self.results.by_target[key].cases)
            for key, result in self.results.gate.results.items()
            if result.failing_cases
        }

    def notes_on_what_ran(self) -> list[str]:
        return super().notes_on_what_ran() + _limits_of_the_check(self.results)

    def improvements(self) -> list[str]:
        results = self.results
        gate = results.gate
        lines = at_most(
            [f"Better: {' '.join(key)}: {'; '.join(gate.results[key].improvements)}." for key in gate.better],
            _MOST_LINES,
        )
        return lines + [f"To hold the backend to that: {command}" for command in _updates(results, gate.better)]

    def omissions(self) -> list[str]:
        """Returns what was not done, with the commands that mend it."""
        results = self.results
        by_reason: defaultdict[str, list[str]] = defaultdict(list)
        for key, reason in results.outdated.items():
            by_reason[reason].append(" ".join(key))
        lines = [
            f"Not checked, as {reason}: {abbreviate(', '.join(names), 200)}"
            + (f" ({len(names):,} in all)" if len(names) > 3 else "")
            for reason, names in by_reason.items()
        ]
        stale = (results.gate.results[key] for key in results.gate.stale)
        for recorded in sorted({one.recorded_on for one in stale if one.recorded_on not in ("", one.snapshot.backend)}):
            kind, _, platform = recorded.rpartition(" on ")
            words = results.started.command_without("--device", *([] if kind == JAX else ["--backend"]))
            words += ["--device", platform] if kind == JAX else ["--backend", kind]
            lines.append(f"To check with {recorded}: {shlex.join(words)}")
        lines += [
            f"To mend it, on a backend that you trust: {command}" for command in _updates(results, results.outdated)
        ]
        if results.unfinished and not results.problems:
            lines.append(
                f"Not run: {plural(len(results.unfinished), 'target')}, such as {' '.join(results.unfinished[0])}."
            )
        return lines

    def why_idle(self) -> str:
        return (
            "none of these targets gives a result on this backend" if self.results.started.specs else super().why_idle()
        )

    def facts(self) -> dict[str, str]:
        return {"Gate file": self.results.started.options.gate}

    def sections(self) -> list[Section]:
        findings, sections = {finding.key: finding for finding in self.results.new}, []
        if causes := [(_cause_line(cause), findings.get(cause.targets[0])) for cause in self.results.gate.causes]:
            sections.append(Section(Path(__file__).with_name("suspects.html"), {"causes": causes}))
        if improvements := self.improvements():
            sections.append(Section(Path(__file__).with_name("better.html"), {"improvements": improvements}, "Better"))
        return sections


REPORT = GateReport


def _cause_line(cause: SuspectedCause) -> str:
    if cause.primitive is None:
        return f"Red, with no primitive to suspect: {' '.join(cause.targets[0])}."
    users = plural(len(cause.targets) + cause.green_users, "target")
    ops = abbreviate(", ".join(dict.fromkeys(op for op, _, _ in cause.targets)), 150)
    return f"Suspect: the primitive {cause.primitive}. Red in {len(cause.targets):,} of {users} with it: {ops}"


def _failing_cases(result: GateResult, ran: int) -> str:
    failing, ran = result.failing_cases, max(ran, result.failing_cases)
    sentence = f"{failing:,} of the {plural(ran, 'case')} that ran {'fails' if failing == 1 else 'fail'}."
    why = "were left out, since the target was red by then" if result.regressions else "gave no result"
    return f"{sentence} The gate's other {rest:,} {why}." if (rest := result.snapshot.cases - ran) > 0 else sentence


def _limits_of_the_check(results: GateResults) -> list[str]:
    """Returns what a check could not hold the backend to, because of what the gate file lacks or names."""
    checked = {key: result for key, result in results.gate.results.items() if not result.stale}
    if results.started.options.update or not checked:
        return []
    file, (key, first), lines = results.started.options.gate, min(checked.items()), []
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


def _updates(results: GateResults, keys: Iterable[Key]) -> list[str]:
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
