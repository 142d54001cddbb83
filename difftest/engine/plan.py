"""Says which targets a run has, and which units each target has."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from difftest.engine.units import Unit
from difftest.expectations.baseline.entry import Entry
from difftest.expectations.baseline.reader import EMPTY, Baseline
from difftest.generate.stream import Stream
from difftest.program.modes.stack import stack_of
from difftest.records import Key
from difftest.runs.options import Options
from difftest.spec.loader import Selection
from difftest.spec.schema import OpSpec

PROGRAMS, DRAWS = 16, 32
BRIEF_PROGRAMS, BRIEF_DRAWS = 3, 8


@dataclass(frozen=True)
class Plan:
    """The targets of a run, and how much work each gets."""

    seed: int
    streams: dict[int, Stream]
    """The stream of each target, by its position in the whole run, of which this plan may be a shard."""
    required: list[OpSpec]
    """The specs that must compare something."""
    skipped: dict[str, str]
    """The ops that have nothing to run, with the reason."""
    named: frozenset[str]
    programs: int = 0
    draws: int = 0
    thrifty: bool = False
    entries: Mapping[tuple[str, str], Mapping[int, Entry]] = field(default_factory=dict)
    """The baseline's entries, by op and dtype."""
    works: Collection[Key] = ()
    """The targets that the backend supports, according to the baseline."""
    fails_fast: bool = False

    def known(self, stream: Stream) -> Mapping[int, Entry]:
        return self.entries.get((stream.spec.op, stream.dtype), {})

    def witnesses(self, stream: Stream) -> list[Unit]:
        known = self.known(stream)
        indexes = [index for index, entry in known.items() if entry.witness and entry.witness_mode == stream.mode]
        return [Unit(stream, index, None, of_entry=True, known=known) for index in indexes]

    def examples(self, stream: Stream) -> list[Unit]:
        """Returns a unit for each example. If the mode applies to no program, returns one whose record says why."""
        if not applies(stream):
            return [self.program(stream, 0)]
        indexes = [i for i, example in enumerate(stream.spec.examples) if stream.spec.dtype_of(example) == stream.dtype]
        return [Unit(stream, i, None, known=self.known(stream), must_run=stream.key in self.works) for i in indexes]

    def program(self, stream: Stream, index: int) -> Unit:
        # The sizes of a kernel's programs are chosen to cost about the same.
        must_run, thrifty = stream.key in self.works, self.thrifty and not stream.long_dims
        return Unit(stream, index, self.draws, thrifty=thrifty, known=self.known(stream), must_run=must_run)

    @cached_property
    def units(self) -> list[Unit]:
        """All the units: the baseline's witnesses first, and then one target after another."""
        units = [unit for stream in self.streams.values() for unit in self.witnesses(stream)]
        for stream in self.streams.values():
            units += self.examples(stream)
            units += [self.program(stream, index) for index in range(self.programs if applies(stream) else 0)]
        return units


def programs_of(options: Options) -> int:
    return (BRIEF_PROGRAMS if options.is_brief else PROGRAMS) if options.programs is None else options.programs


def draws_of(options: Options) -> int:
    return options.draws or (BRIEF_DRAWS if options.is_brief else DRAWS)


def applies(stream: Stream) -> bool:
    return stack_of(stream.mode).why_not(stream.spec, np.dtype(stream.dtype)) is None


def plan(selection: Selection, options: Options, baseline: Baseline = EMPTY) -> Plan:
    """Plans a run. An op that a glob or folder brought in may lack the dtypes asked for, but a named op may not."""
    programs = programs_of(options)
    dtypes, modes, limits, seed = options.dtypes, options.modes, options.limits, options.seed
    by_target: defaultdict[tuple[str, str], dict[int, Entry]] = defaultdict(dict)
    for index, entry in baseline.entries.items():
        by_target[entry.op, entry.dtype][index] = entry
    streams: list[Stream] = []
    required, skipped = [], {}
    for spec in selection.specs:
        chosen_dtypes = [
            dtype for dtype in spec.dtypes if (not dtypes or dtype in dtypes) and dtype not in limits.skip_dtypes
        ]
        with_examples = {spec.dtype_of(example) for example in spec.examples}
        with_work = [
            dtype for dtype in chosen_dtypes if programs or dtype in with_examples or (spec.op, dtype) in by_target
        ]
        streams += [Stream(spec, dtype, mode, seed, limits) for dtype in with_work for mode in modes]
        if not chosen_dtypes:
            skipped[spec.op] = f"its dtypes are {', '.join(spec.dtypes)}"
        elif not with_work:
            skipped[spec.op] = "it has no examples" + (" in these dtypes" if dtypes else "")
        if chosen_dtypes or spec.op in selection.named:
            required.append(spec)
    return Plan(
        seed=seed,
        streams={i: stream for i, stream in enumerate(streams) if _is_in_shard(i, len(modes), options.shard)},
        required=required,
        skipped=skipped,
        named=selection.named,
        programs=programs,
        draws=draws_of(options),
        thrifty=options.draws is None,
        entries=dict(by_target),
        works=baseline.works,
        fails_fast=options.fail_fast,
    )


def _is_in_shard(position: int, modes: int, shard: tuple[int, int] | None) -> bool:
    """Deals targets out in turn, shifted by one for each op and dtype, so that no shard gets all of a slow mode."""
    return shard is None or sum(divmod(position, modes)) % shard[1] + 1 == shard[0]
