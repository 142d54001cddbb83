"""Lists the units of work for a run."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from difftest.engine.units import Unit
from difftest.generate.draw import Stream
from difftest.modes.stack import stack_of
from difftest.spec.loading import Selection
from difftest.spec.model import OpSpec


@dataclass(frozen=True)
class Plan:
    seed: int
    units: list[Unit]
    required: list[OpSpec]
    """These must compare something."""
    skipped: dict[str, str]
    """Ops that have nothing to run, with the reason."""
    named: frozenset[str]


PROGRAMS, DRAWS = 16, 32
BRIEF_PROGRAMS, BRIEF_DRAWS = 3, 8


def plan(
    selection: Selection,
    *,
    seed: int,
    dtypes: Sequence[str] = (),
    modes: Sequence[str] = ("jit",),
    programs: int | None = None,
    draws: int | None = None,
    briefly: bool = False,
) -> Plan:
    """An op that a glob or folder brought in may lack the dtypes asked for. One that was named may not."""
    if programs is None:
        programs = BRIEF_PROGRAMS if briefly else PROGRAMS
    most_draws = draws or (BRIEF_DRAWS if briefly else DRAWS)
    units: list[Unit] = []
    required, skipped = [], {}
    for spec in selection.specs:
        own = [dtype for dtype in spec.dtypes if not dtypes or dtype in dtypes]
        for stream in (Stream(spec, dtype, mode, seed) for dtype in own for mode in modes):
            if stack_of(stream.mode).why_not(spec, np.dtype(stream.dtype)):
                # Its record gives the reason.
                units.append(Unit(stream, 0, most_draws))
                continue
            examples = [i for i, example in enumerate(spec.examples) if spec.dtype_of(example) == stream.dtype]
            units += [Unit(stream, index, None) for index in examples]
            units += [Unit(stream, index, most_draws, thrifty=draws is None) for index in range(programs)]
        if not own:
            skipped[spec.op] = f"its dtypes are {', '.join(spec.dtypes)}"
        elif not units or units[-1].stream.spec is not spec:
            skipped[spec.op] = "it has no examples" + (" in these dtypes" if dtypes else "")
        if own or spec.op in selection.named:
            required.append(spec)
    return Plan(seed, units, required, skipped, selection.named)
