"""The closing table of a run, which has a row for each op."""

from typing import TYPE_CHECKING, NamedTuple

from difftest.errors import Exit
from difftest.report.plurals import listed, plural
from difftest.report.tables import Table
from difftest.runs.tally import Totals

if TYPE_CHECKING:
    from difftest.report.findings import FindingsReport

_MOST_ROWS = 20


class Row(NamedTuple):
    op: str
    dtypes: str
    cases: str
    elements: str
    result: str
    state: Exit


def by_op(report: "FindingsReport") -> tuple[Table, list[Exit]]:
    """Returns the closing table, with the state of each row."""
    rows = _rows(report)
    return Table(Row._fields[:-1], [row[:-1] for row in rows]), [row.state for row in rows]


def _rows(report: "FindingsReport") -> list[Row]:
    """Returns a row for each op, except that in a long run the ops that passed share one."""
    results = report.results
    ops = list(dict.fromkeys([*results.started.specs, *results.by_op]))
    every = [_row(report, op) for op in ops]
    passed = {row.op for row in every if row.result.startswith("ok")}
    if len(every) > _MOST_ROWS:
        every = [row for row in every if row.result not in ("skipped", "not reached")]
        blocked = [row for row in every if row.result == "unsupported"]
        every = [row for row in every if row not in blocked]
        every += [Row(plural(len(blocked), "op"), "", "0", "0", "unsupported", Exit.NOT_DONE)] if blocked else []
    if len(ops) <= _MOST_ROWS or len(passed) < 2:
        return every
    rest = Totals.of(tally for op in passed for tally in results.by_op[op].values())
    noun = f"more {report.op_noun}" if len(passed) < len(every) else report.op_noun
    summary = Row(plural(len(passed), noun), "", f"{rest.cases:,}", f"{rest.elements:,}", "ok", Exit.OK)
    return [*(row for row in every if row.op not in passed), summary]


def _row(report: "FindingsReport", op: str) -> Row:
    results = report.results
    tallies = results.by_op.get(op, {})
    totals, dtypes = Totals.of(tallies.values()), list(dict.fromkeys(dtype for _, dtype, _ in tallies))
    findings = [finding for finding in results.new if finding.op == op]
    known = sum(finding.op == op for finding in results.findings) - len(findings)
    if op in results.problems:
        result, state = "the spec is at fault", Exit.BAD_INPUT
    elif findings:
        where = listed(list(dict.fromkeys(finding.dtype for finding in findings)), 3)
        modes = ", ".join(dict.fromkeys(finding.mode for finding in findings))
        result, state = report.count(len(findings)), Exit.NEW_FINDING
        result += f" in {where}" if len(dtypes) > 1 else ""
        result += f" ({modes})" if len({mode for *_, mode in tallies}) > 1 else ""
    elif any(key[0] == op for key in results.outdated):
        result, state = "not checked", Exit.NOT_DONE
    elif totals.unsupported and not totals.cases:
        return Row(op, listed(dtypes, 2), "0", "0", "unsupported", Exit.NOT_DONE)
    elif report.is_unchecked(op):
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
    result += f"; {known} known" if known else ""
    result += "".join(f"; {remark}" for remark in report.remarks_on_op(op))
    if totals.unsupported:
        result += f"; {plural(totals.unsupported, 'program')} unsupported"
    return Row(op, listed(dtypes, 2), f"{totals.cases:,}", f"{totals.elements:,}", result, state)
