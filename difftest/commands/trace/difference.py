"""Says where the results of two backends first part, and which op then drives them apart the most."""

import bisect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.commands.trace.ops import ModelOps, case_of
from difftest.commands.trace.records import Difference, Place
from difftest.commands.trace.screen import TURNS_ON_THE_BACKEND
from difftest.dtypes import Array
from difftest.generate.graphs.editor import Sketch
from difftest.program.batch import Outputs
from difftest.program.ops import Opaque
from difftest.program.program import Case, Node, last_of, nested
from difftest.program.source import source_of
from difftest.readers.assembler import Model
from difftest.reference.walker import Walker

_SAMPLE = 2**14
"""Of each value, this many elements are kept from the walk on one backend until the walk on the other."""
_TURNS_COMPARED = 16


def _distance(ours: Array, theirs: Array) -> float:
    """Returns the distance relative to the size. For whole numbers, it is the share of those that differ."""
    differs = ~numbers.identical(ours, theirs)
    if not dtypes.is_inexact(ours.dtype) or not differs.any():
        return float(differs.mean()) if differs.size else 0.0
    a, b = (numbers.widened(side, dtypes.FLOAT64).ravel() for side in (ours, theirs))
    gaps, sizes = np.abs(a - b)[differs.ravel()], np.fmax(np.abs(a), np.abs(b))
    if not np.isfinite(gaps).all():
        return 1.0
    scale = sizes[np.isfinite(sizes)].max()
    return float(np.linalg.norm(gaps / scale) / np.linalg.norm(sizes[np.isfinite(sizes)] / scale))


def _farthest(ours: Outputs, theirs: Outputs) -> float:
    return max(map(_distance, ours, theirs), default=0.0)


def _place(node: Node | None) -> Place | None:
    return Place(op=node.op.name, source=node.source) if node else None


@dataclass(frozen=True)
class Comparison:
    ops: ModelOps
    backends: tuple[Backend, Backend]

    def of(self, model: Model, reasons: Mapping[str, str]) -> Difference | None:
        """Returns None if either backend can't run the model. `reasons` say why an op's result may be another."""
        walker, program = Walker(self.ops.values), model.case.program
        known = [node for node in program.nodes if not any(isinstance(each.op, Opaque) for each in nested([node]))]
        sketch = Sketch.of(model.case, walker).part(known)
        is_whole = model.written and len(known) == len(program.nodes)
        if not (is_whole or sketch.outputs):
            return None
        case = replace(model.case, program=replace(program, written=model.written)) if is_whole else sketch.built()
        try:
            ours, theirs = self._outputs(case)
            if not (distance := _farthest(ours, theirs)):
                return Difference(distance=0, is_none=True)
            first, magnifier, factor = self._followed(sketch)
        except KernelError:
            return None
        truth = walker.outputs(case.program, case.inputs)
        errors = [sum(map(_distance, side, truth)) for side in (ours, theirs)]
        return Difference(
            distance=distance,
            first=_place(first),
            remark=reasons.get(first.name, "") if first else "",
            magnifier=_place(magnifier),
            factor=factor,
            nearer=None if errors[0] == errors[1] else "this" if errors[0] < errors[1] else "other",
        )

    def _outputs(self, case: Case) -> list[Outputs]:
        source = replace(source_of(case.program), memory="none")
        return [run_case(backend, source, list(case.inputs.values())) for backend in self.backends]

    def _first_parting(self, sketch: Sketch) -> tuple[int, list[dict[str, Array]]]:
        """Returns how many nodes have to be compiled together for the two to part, and each one's values there."""
        parted: dict[int, list[dict[str, Array]]] = {}

        def has_parted(count: int) -> bool:
            if not (part := sketch.part(sketch.nodes[:count])).outputs:
                return False
            if is_apart := bool(_farthest(*(sides := self._outputs(part.built())))):
                parted.clear()
                parted[count] = [dict(zip(part.outputs, side, strict=True)) for side in sides]
            return is_apart

        count = bisect.bisect_left(range(len(sketch.nodes) + 1), True, key=has_parted)
        return count, parted.get(count, [{}, {}])

    def _followed(self, sketch: Sketch) -> tuple[Node | None, Node | None, float]:
        """Takes the model op by op on each backend, with that one's own values.

        Much of a difference comes only from ops that are compiled together. So where the two first part in that way,
        each goes on from what it gave there.
        """
        (count, values), seen = self._first_parting(sketch), dict[tuple[str, int], list[Array]]()
        first, greatest = list[Node](), [(0.0, sketch.nodes[-1])]

        def compare(key: tuple[str, int], samples: list[Array], node: Node) -> None:
            if (ours := seen.pop(key, None)) is None:
                return
            distances = list(map(_distance, ours, samples))
            before, after = max(distances[: len(node.operands)], default=0), max(distances[len(node.operands) :])
            if after:
                first[:] = first or [node]
                # An op at which the two part has no difference to magnify but its own rounding.
                floor = float(dtypes.precision(node.dtype).eps) if dtypes.is_inexact(node.dtype) else 1.0
                greatest[0] = max(greatest[0], (after / (before or floor), node), key=lambda pair: pair[0])

        self._walk(sketch, 0, count, values[0], lambda key, samples, _: seen.__setitem__(key, samples))
        self._walk(sketch, 1, count, values[1], compare)
        together = [last_of([node]) for node in sketch.nodes[count - 1 : count]]
        earliest = min([*first, *together], key=lambda node: node.position or 0, default=None)
        factor, magnifier = greatest[0]
        return earliest, magnifier if factor else earliest, factor or 1.0

    def _walk(
        self,
        sketch: Sketch,
        side: int,
        count: int,
        given: Mapping[str, Array],
        note: Callable[[tuple[str, int], list[Array], Node], None],
    ) -> None:
        turns, model = Counter[str](), sketch.original

        def compute(node: Node, inputs: list[Array]) -> Sequence[Array]:
            turns[node.name] += 1
            run = partial(run_case, self.backends[side])
            if turns[node.name] <= TURNS_ON_THE_BACKEND and (checker := self.ops.checker(node)):
                results: Sequence[Array] = run(checker.source, list(case_of(checker.program, inputs).inputs.values()))
            else:
                results = self.ops.values(node, inputs)
            results = [given.get(name, result) for name, result in zip(node.values, results, strict=True)]
            if turns[node.name] <= _TURNS_COMPARED:
                note(
                    (node.name, turns[node.name]), [x.flat[:: x.size // _SAMPLE | 1] for x in (*inputs, *results)], node
                )
            return results

        walker = Walker(compute)
        values = walker.leaves(model.program, model.inputs)
        for number, _ in enumerate(walker.steps(model.program.nodes, values), 1):
            values.update((name, given[name]) for name in (given if number == count else ()) if name in values)
