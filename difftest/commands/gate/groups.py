"""Lists all the gate's cases of a target, in groups that share a compile."""

import contextlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from difftest.commands.gate import cases as gate_cases
from difftest.commands.gate import digests
from difftest.commands.gate.margins import SKIPPED
from difftest.commands.gate.records import ALL_CASES, CaseOutcome, Snapshot
from difftest.engine.units import Unit
from difftest.expectations.baseline.entry import Entry
from difftest.generate.domain import Domain
from difftest.generate.stream import Stream
from difftest.harness.verdict_cache import VerdictCache
from difftest.program.chooser import NotApplicableError
from difftest.program.program import Case, Program


@dataclass(frozen=True)
class CaseGroup:
    """The draws of a chosen program, or one example, or one witness of the baseline."""

    name: str
    unit: Unit
    draws: Mapping[str, int | None]
    """The number of each draw, by the name of its case."""
    program: Program | None = None
    """The unit's program, if it has been built already."""

    def cases(self, names: Sequence[str]) -> Iterator[Case]:
        if self.unit.draws is None:
            yield from self.unit.cases()
            return
        stream, index = self.unit.stream, self.unit.index
        program, domains = self.program, dict[str, Domain]()
        if program is None or program.spec is not stream.spec or self.unit.instead:
            program = stream.program(index, instead=self.unit.instead)
        for draw in (self.draws[name] for name in names):
            yield stream.case(program, index, draw or 0, domains)


class Work(NamedTuple):
    """The gate's cases of one target."""

    groups: list[CaseGroup]
    snapshot: Snapshot
    """A snapshot that names the inputs, and has no results yet."""
    skipped: str | None
    """Why the mode applies to no program."""


def work_of(
    stream: Stream, entries: Mapping[int, Entry], witnesses: Collection[str] | None, cache: VerdictCache | None = None
) -> Work:
    """Returns a target's cases, with the witnesses whose digests are listed, or all for None. Raises SpecError."""
    try:
        programs, skipped = _programs(stream, cache), None
    except NotApplicableError as error:
        programs, skipped = [], str(error)
    groups, examples = [], []
    for index, example in enumerate(stream.spec.examples):
        if stream.spec.dtype_of(example) == stream.dtype:
            with contextlib.suppress(NotApplicableError):
                examples.append(stream.example(index))
                groups.append(_single(f"example{index + 1}", Unit(stream, index, None)))
    groups += [CaseGroup(one.name, Unit(stream, one.index, len(one.draws)), one.draws, one.program) for one in programs]
    offered = {
        digests.of_witness(entry.witness): index for index, entry in entries.items() if entry.witness and programs
    }
    taken = tuple(digest for digest in sorted(offered) if witnesses is None or digest in witnesses)
    for digest in taken:
        groups.append(_single(f"witness-{digest}", Unit(stream, offered[digest], None, of_entry=True, known=entries)))
    count = sum(len(group.draws) for group in groups)
    inputs, imports = digests.of_inputs(programs, examples), digests.of_imports(stream.spec)
    return Work(groups, Snapshot(inputs=inputs, imports=imports, witnesses=taken, cases=count), skipped)


def _programs(stream: Stream, cache: VerdictCache | None) -> list[gate_cases.ChosenProgram]:
    kept = cache.earlier_choice if cache else None
    programs = gate_cases.chosen_again(stream, kept) if kept else gate_cases.choose(stream)
    if cache:
        cache.choice = {one.name: one.index for one in programs}
    return programs


def _single(name: str, unit: Unit) -> CaseGroup:
    return CaseGroup(name, unit, {name: None})


def abridged(
    outcomes: Mapping[str, tuple[CaseOutcome, ...]], groups: list[CaseGroup]
) -> dict[str, tuple[CaseOutcome, ...]]:
    """Leaves out the cases that passed. Cases that all fail as a whole, in one way, go by their program's name."""

    def shared(names: Collection[str]) -> tuple[CaseOutcome, ...]:
        first, *others = {outcomes.get(name, ()) for name in names}
        return () if others or any(outcome.elements for outcome in first) else first

    if not groups:
        return {ALL_CASES: (CaseOutcome(SKIPPED),)}
    if everywhere := shared([name for group in groups for name in group.draws]):
        return {ALL_CASES: everywhere}
    kept: dict[str, tuple[CaseOutcome, ...]] = {}
    for group in groups:
        if throughout := shared(group.draws):
            kept[group.name] = throughout
        else:
            kept |= {name: outcomes[name] for name in group.draws if outcomes.get(name)}
    return kept
