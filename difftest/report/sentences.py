"""The sentences and rows that every report shares, as plain text."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from difftest.errors import Exit, abbreviate
from difftest.records import WIDESPREAD, Accepted, Blame, Element, Finding, Symptom, cause_in
from difftest.report import case_layout, gate, model, outcomes, surroundings
from difftest.report.plurals import at_most, plural
from difftest.report.tables import Table
from difftest.runs import coverage
from difftest.runs.fold import Fold
from difftest.runs.graphs import LONG
from difftest.runs.results import Results
from difftest.runs.tally import Totals

_MOST_ROWS = 20
_MOST_REASONS = 6
_MOST_OLD = 20
_FLAKY = "It is flaky: the case passed in a fresh process. Another case of it, or an earlier program, may be the cause."
_LAYERS = {
    "frontend": "A second backend fails in the same way, so the defect is in JAX's lowering or in the kernel itself.",
    "backend": "A second backend gets it right, so the defect is in this backend.",
}
_SHRINKING = {
    "out of budget": "The budget for shrinking ran out, so this case may not be minimal.",
    "not reproduced": "It did not fail when it was run again, so it may be intermittent. The case is not shrunk.",
    "not tried": "This case is not shrunk.",
}


class Row(NamedTuple):
    op: str
    dtypes: str
    cases: str
    elements: str
    result: str
    state: Exit


def by_op(results: Results) -> tuple[Table, list[Exit]]:
    """Returns the closing table, with the state of each row."""
    rows = _rows(results)
    return Table(Row._fields[:-1], [row[:-1] for row in rows]), [row.state for row in rows]


def _rows(results: Results) -> list[Row]:
    """One for each op, except that in a long run the ops that passed share one."""
    ops = list(dict.fromkeys([*results.started.specs, *results.by_op]))
    every = [_row(results, op) for op in ops]
    passed = {row.op for row in every if row.result.startswith("ok")}
    if len(every) > _MOST_ROWS:
        every = [row for row in every if row.result not in ("skipped", "not reached")]
        blocked = [row for row in every if row.result == "unsupported"]
        every = [row for row in every if row not in blocked]
        every += [Row(plural(len(blocked), "op"), "", "0", "0", "unsupported", Exit.NOT_DONE)] * bool(blocked)
    if len(ops) <= _MOST_ROWS or len(passed) < 2:
        return every
    rest = Totals.of(tally for op in passed for tally in results.by_op[op].values())
    noun = "primitive" if results.started.request.is_trace else "op"
    summary = Row(
        plural(len(passed), "more " * (len(passed) < len(every)) + noun),
        "",
        f"{rest.cases:,}",
        f"{rest.elements:,}",
        "ok",
        Exit.OK,
    )
    return [*(row for row in every if row.op not in passed), summary]


def _listed(dtypes: list[str], most: int) -> str:
    return ", ".join(dtypes) if len(dtypes) <= most else f"{len(dtypes)} dtypes"


def _count(results: Results, findings: int) -> str:
    request = results.started.request
    noun = "new finding" if request.baseline else "finding"
    noun = "regression" if request.gate or results.started.options.last_good else noun
    return plural(findings, noun) if findings else f"No {noun}s"


def _row(results: Results, op: str) -> Row:
    tallies = results.by_op.get(op, {})
    totals, dtypes = Totals.of(tallies.values()), list(dict.fromkeys(dtype for _, dtype, _ in tallies))
    findings = [finding for finding in results.new if finding.op == op]
    known = sum(finding.op == op for finding in results.findings) - len(findings)
    if op in results.problems:
        result, state = "the spec is at fault", Exit.BAD_INPUT
    elif findings:
        where = _listed(list(dict.fromkeys(finding.dtype for finding in findings)), 3)
        modes = ", ".join(dict.fromkeys(finding.mode for finding in findings))
        result, state = _count(results, len(findings)), Exit.NEW_FINDING
        result += f" in {where}" * (len(dtypes) > 1) + f" ({modes})" * (len({mode for *_, mode in tallies}) > 1)
    elif any(key[0] == op for key in results.outdated):
        result, state = "not checked", Exit.NOT_DONE
    elif totals.unsupported and not totals.cases:
        return Row(op, _listed(dtypes, 2), "0", "0", "unsupported", Exit.NOT_DONE)
    elif any(traced.op == op and traced.is_unchecked for traced in results.model.ops):
        result, state = "not checked", Exit.NOT_DONE
    elif op in results.lost:
        result, state = "a worker died", Exit.NOT_DONE
    elif totals.is_mostly_unjudged:
        result, state = "mostly unjudged", Exit.NOT_DONE
    elif op in results.unchecked or (totals.cases and not totals.elements and not known):
        result, state = "nothing compared", Exit.NOT_DONE
    elif not totals.cases:
        result, state = "skipped" if tallies else "not reached", Exit.NOT_DONE
    else:
        result, state = "ok" if results.outcome == "complete" else "ok so far", Exit.OK
        if empty := sum(key in results.undecided and not tally.elements for key, tally in tallies.items()):
            result += f"; nothing compared in {plural(empty, 'target')}"
    result += f"; {totals.unjudged:,} unjudged" if totals.unjudged and not totals.is_mostly_unjudged else ""
    result += f"; {known} known" * bool(known)
    if failing := sum(results.gate.results[key].failing_cases for key in tallies if key in results.gate.results):
        result += f"; {plural(failing, 'failing case')} recorded" * (not findings)
    if totals.unsupported:
        result += f"; {plural(totals.unsupported, 'program')} unsupported"
    return Row(op, _listed(dtypes, 2), f"{totals.cases:,}", f"{totals.elements:,}", result, state)


def amount(ulps: float) -> str:
    return f"{ulps:,.0f}" if 10 <= ulps < 1e7 else f"{ulps:.2g}"


def ulps_off(element: Element | None) -> str:
    if element is None or element.ulps is None or complex(element.truth) == 0:
        return ""
    return f"{amount(element.ulps)} ULP off, {amount(element.allowed_ulps or 0)} allowed"


def difference(element: Element, *, placed: bool = True) -> str:
    output = f"output {element.output} " if element.output else ""
    place = f"{output}at {list(element.index)}  " if placed and element.index else output
    notes = [ulps_off(element)] * bool(ulps_off(element))
    if element.part:
        notes.append(f"in the {'real' if element.part == 'real' else 'imaginary'} part")
    if element.truth_from == "against":
        nearer = {"this": "this backend is nearer", "other": "the other is nearer", None: "neither is nearer"}
        sides = f"{place}the other backend gives {element.expected}  this one {element.got}"
        return f"{sides}  ({', '.join([*notes, f'the truth is {element.reference}', nearer[element.nearer]])})"
    if element.truth_from != "numpy":
        notes.append("by mpmath; NumPy is wrong too" if element.truth_from == "mpmath" else "by the example")
    return f"{place}expected {element.expected}  got {element.got}" + (f"  ({', '.join(notes)})" if notes else "")


def files_of(finding: Finding) -> dict[str, str]:
    """Those to point a reader to, by what each is."""
    named = {
        "repro": finding.repro,
        "commands": finding.commands and finding.repro.removesuffix("py") + "sh",
        "spec": finding.spec,
        "HLO": finding.blame and finding.blame.hlo,
    }
    return {what: path for what, path in named.items() if path}


def _blame(blame: Blame) -> list[str]:
    if not blame.passes:
        found = (
            "Leaving out XLA's passes doesn't mend it"
            if blame.is_complete
            else "The search for XLA's pass was cut short"
        )
        return [f"It is right when run eagerly. {found}."]
    which = f"pass {blame.passes[0]}" if len(blame.passes) == 1 else f"passes {', '.join(blame.passes)} together"
    others = f" So does leaving out {' or '.join(blame.others)}." * bool(blame.others)
    return [f"It is right when run eagerly. Leaving out XLA's {which} mends it.{others}"]


def case_lines(finding: Finding) -> list[str]:
    """Returns the lines that show a finding's case, and what is wrong with it."""
    case, element = case_layout.arrays(finding), finding.element
    if element is None:
        return [*case, *(abbreviate(line, 200) for line in finding.message.splitlines()[:4])]
    is_single = all(len(stored.values or "..") == 1 for stored in finding.case.inputs.values())
    wrong = difference(element, placed=not is_single)
    return [f"{case[0]}  {wrong}"] if is_single and len(case) == 1 else [*case, wrong]


def details(finding: Finding) -> list[str]:
    """Returns the lines under a finding's headline."""
    element, worst = finding.element, finding.worst
    lines = [*model.code(finding), *case_lines(finding), *model.extent(finding)]
    if worst and element and worst.excess > 10 * element.excess:
        inputs = "".join(f"{name} = {value}  " for name, value in worst.inputs.items())
        lines.append(f"worst seen: {inputs}{difference(worst, placed=False)}")
    if finding.repeats and 0 < finding.repeats[0] < finding.repeats[1]:
        lines.append(f"Intermittent: it failed in {finding.repeats[0]} of {finding.repeats[1]} runs of this case.")
    lines += [_FLAKY] * finding.flaky + [finding.note] * bool(finding.note)
    lines += [f"Its primitives: {', '.join(finding.primitives)}"] * bool(finding.primitives)
    lines += _blame(finding.blame) if finding.blame else []
    lines += [_LAYERS[finding.layer]] if finding.layer else []
    is_noted = finding.shrinking in _SHRINKING and finding.status == "new" and not finding.flaky
    return [*lines, *([_SHRINKING[finding.shrinking]] if is_noted else [])]


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    """Sorts by symptom. Within one, each op's worst comes before any op's second, since a defect has many dtypes."""
    seen, ranks = Counter[tuple[Symptom, str]](), {}
    for finding in (ordered := sorted(findings, key=lambda finding: -finding.excess)):
        ranks[finding.id] = finding.symptom.order, seen[finding.symptom, finding.title]
        seen[finding.symptom, finding.title] += 1
    return sorted(ordered, key=lambda finding: ranks[finding.id])


def shown(results: Results, most: int) -> tuple[list[Finding], list[str]]:
    """The new findings that there is room for, and a line on the others."""
    if results.started.request.gate:
        leads = {cause.targets[0] for cause in results.gate.causes[:most]}
        findings = [finding for finding in results.new if finding.key in leads]
        rest = len(results.new) - len(findings)
        return findings, [f"And {plural(rest, 'more red target')}: see results.json."] * bool(rest)
    # Of an error that many ops share, one finding stands for all.
    shared = {cause_in(blocker.message) for blocker in results.blockers if blocker.is_a_finding}
    distinct: dict[str, Finding] = {}
    for finding in results.new:
        is_shared = finding.symptom is Symptom.WITHDRAWN or cause_in(finding.message) in shared
        distinct.setdefault(cause_in(finding.message) if is_shared else finding.id, finding)
    findings = list(distinct.values())
    is_in_order = len(findings) <= most or results.started.request.is_trace
    findings = (findings if is_in_order else gravest_first(findings))[:most]
    rest = len(results.new) - len(findings)
    return findings, [f"And {rest:,} more: see results.json."] * bool(rest)


def entry_line(results: Results, entry: Accepted) -> str:
    notes = " ".join(filter(None, [entry.reason, entry.link]))
    return f"{results.started.request.baseline}:{entry.line}: {entry.headline}" + (f" ({notes})" if notes else "")


def fixed(results: Results) -> list[str]:
    return [f"Fixed: {entry_line(results, entry)}" for entry in results.fixed] + gate.improvements(results)


def repeat(results: Results, folder: Path) -> str:
    """Returns the command that does the same work again. What a budget allowed depends on the machine's speed."""
    words = results.started.command_without("--budget", "--repeat", "--graphs")
    if results.budget is None or words[:2] not in (["difftest", "sweep"], ["difftest", "fuzz"]):
        return results.started.command
    work = ["--repeat", str(folder)] if words[1] == "sweep" else ["--graphs", str(results.graphs.drawn or 1)]
    return shlex.join([*words, *work]).encode(errors="backslashreplace").decode()


def how_to_resume(results: Fold, folder: Path) -> str:
    command = ["difftest", results.started.request.command, "--resume", "--out", str(folder)]
    return f"To go on with it: {shlex.join(command)}"


def faults(results: Results) -> list[str]:
    """What kept the job from being done."""
    lines = [problem for problems in results.problems.values() for problem in problems]
    if results.outcome == "complete":
        blocked = [op for op, reason in results.unchecked.items() if reason.startswith("unsupported")]
        blocked = blocked if len(blocked) >= WIDESPREAD else []
        lines += [outcomes.shortfall_line(each, results) for each in results.shortfalls if each.name not in blocked]
        advice = "`difftest baseline accept` records what is unsupported, and that then fails no run."
        lines += [f"Nothing was compared in {plural(len(blocked), 'unsupported op')}. {advice}"] * bool(blocked)
        gaps = [f"{' '.join(key)} is unsupported: {why}" for key, why in results.newly_unsupported.items()]
        lines += [abbreviate(line, 200) for line in gaps[:_MOST_REASONS]]
        lines += [f"Nothing was compared in {plural(len(gaps), 'target')}. {advice}"] * bool(gaps)
        if results.compared_nothing and not lines and not results.lost and not results.outdated:
            lines.append(f"Nothing was compared: {_why_idle(results)}.")
    if results.is_starved and results.outcome == "complete":
        untried = f"{len(results.not_reached):,} of {plural(len(results.by_target), 'target')}"
        lines.append(f"The run lost {plural(results.lost_workers, 'worker')}, and left {untried} untried.")
    lines += gate.faults(results) + model.faults(results.model)
    lines += results.lost.values()
    return [*lines, *([results.ended.message] if results.ended and results.ended.message else [])]


def _why_idle(results: Results) -> str:
    if results.started.request.is_trace:
        return "none of the model's ops could be checked"
    if not results.started.specs:
        return "no op has the dtypes asked for"
    if results.started.request.gate:
        return "none of these targets gives a result on this backend"
    if results.totals.cases:
        return coverage.why_undecided(results.totals, has_failed=False)
    if refusal := next((tally.why_unsupported for tally in results.by_target.values() if tally.why_unsupported), None):
        return f"unsupported: {refusal[1].splitlines()[0]}"
    return "the budget is too short" if results.not_reached else "no mode that was asked for applies"


def notes(results: Results) -> list[str]:
    """What was counted but is no finding."""
    totals, skipped = (results.totals, [op for op in results.started.skipped if op not in results.started.specs])
    counts = [
        *totals.explained.most_common(),
        *([("left undefined by the op", totals.undefined)] * bool(totals.undefined)),
    ]
    lines = [f"Not findings: {'; '.join(f'{reason} ({count:,})' for reason, count in counts)}."] if counts else []
    lines += outcomes.unjudged_lines(results.by_target)
    lines += [] if results.started.request.is_trace else outcomes.undecided_lines(results)
    lines += gate.notes(results) + _graphs(results) + _blockers(results)
    if skipped:
        why = "they are not recorded or lack" if results.started.request.gate else "they lack"
        lines.append(f"Skipped, as {why} the dtypes asked for: {abbreviate(', '.join(skipped), 200)}")
    lines += model.notes(results.model) if results.started.request.is_trace else _skipped_modes(results)
    return [
        *lines,
        *_not_reached(results),
        *_disturbances(results),
        *_old(results),
        *surroundings.notes(results.backend),
    ]


def _disturbances(results: Results) -> list[str]:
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


def _old(results: Results) -> list[str]:
    old = gravest_first([finding for finding in results.findings if finding.old])
    return at_most([f"Old: {finding.headline}" for finding in old], _MOST_OLD)


def _graphs(results: Results) -> list[str]:
    if not results.graphs.count:
        return []
    (decided, every), (long_decided, long) = map(results.graphs.from_length, (0, LONG))
    of_long = f"; of the {long:,} with {LONG} ops or more, {long_decided / long:.1%}" if long else ""
    share = f"{decided / every:.1%} compiled and had mostly outputs that passed or failed{of_long}"
    unused = [op for op in results.started.named if not any(op in pair for pair in results.graphs.pairs)]
    lines = [f"Not in any graph that was compared: {abbreviate(', '.join(unused), 200)}"] * bool(unused)
    features = len(results.graphs.features)
    novelty = f", and added to the corpus for {plural(features, 'feature')} of the compiler" * bool(features)
    pairs = plural(len(results.graphs.pairs), "pair")
    return [*lines, f"Of {plural(every, 'graph')}, {share}. They had {pairs} of ops{novelty}."]


def _blockers(results: Results) -> list[str]:
    if not results.blockers:
        return []
    has_errors = any(blocker.is_a_finding for blocker in results.blockers)
    lines = [f"Unsupported: {plural(results.totals.unsupported, 'program')}. What blocks the most ops:"]
    lines = lines if results.totals.unsupported else ["The errors that most ops share:"]
    for blocker in results.blockers:
        kind = ("error: " if blocker.is_a_finding else "unsupported: ") * has_errors
        ops = f"{plural(len(blocker.ops), 'op')} ({abbreviate(', '.join(blocker.ops), 30)})"
        lines.append(f"  {ops}: {kind}{abbreviate(blocker.message, 110)}")
    return at_most(lines, 1 + _MOST_REASONS, "  ")


def _not_reached(results: Results) -> list[str]:
    if not results.not_reached:
        return []
    ops = [op for op in dict.fromkeys(op for op, *_ in results.not_reached) if op not in results.by_op]
    some = [" ".join(key) for key in results.not_reached[:3]]
    which = f", with all of {plural(len(ops), 'op')}: {', '.join(ops)}" if ops else f", such as {', '.join(some)}"
    count = f"{len(results.not_reached):,} of {len(results.by_target):,} ops, dtypes and modes"
    return [f"Not reached within the budget: {count}{abbreviate(which, 200)}. results.json lists them."]


def _skipped_modes(results: Results) -> list[str]:
    """One line for each reason, the commonest first."""
    modes: defaultdict[str, dict[str, None]] = defaultdict(dict)
    ops: defaultdict[str, defaultdict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for (op, dtype, mode), reason in results.inapplicable.items():
        modes[reason][mode] = ops[reason][op][dtype] = None
    lines = []
    for reason in sorted(ops, key=lambda reason: -len(ops[reason])):
        (op, dtypes), *others = ops[reason].items()
        who = f"{op} and {plural(len(others), 'more op')}" if others else f"{op} ({_listed(list(dtypes), 3)})"
        lines.append(f"Skipped in {', '.join(modes[reason])}: {who}: {abbreviate(reason, 200)}.")
    return at_most(lines, _MOST_REASONS)


def verdict(results: Results) -> str:
    totals, backend = results.totals, results.backend
    found = _count(results, len(results.new))
    old = sum(finding.old for finding in results.findings)
    found += f", {old:,} old" * bool(results.started.options.last_good)
    if results.started.request.baseline:
        found += f", {len(results.findings) - len(results.new) - old:,} known, {len(results.fixed):,} fixed"
    opening = {
        Exit.OK: f"{found}.",
        Exit.NEW_FINDING: f"{found}.",
        Exit.BAD_INPUT: f"A spec is at fault. {found}.",
        Exit.NOT_DONE: "The job was not done.",
        Exit.INTERRUPTED: f"Interrupted. {found} so far.",
    }[results.exit_code]
    opening = gate.opening(results) if results.started.request.gate else opening
    if results.started.request.shard and not results.by_target and results.exit_code is Exit.OK:
        return "This shard had no work: the other shards have all the targets."
    if backend is None:
        return opening
    took = f", in {results.ended.seconds:.0f} s" if results.ended else ""
    compared = f"Compared {outcomes.elements(totals)} in {plural(totals.cases, 'case')}"
    other = results.started.options.against
    against = f", {'bit for bit ' * results.started.options.bitwise}against {other.name}" if other else ""
    against += f", with {results.last_good.title} as the last good" if results.last_good else ""
    return f"{opening} {compared} on {backend.title}, {backend.device}{against}{took}.{model.unchecked(results.model)}"
