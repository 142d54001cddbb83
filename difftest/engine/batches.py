"""Checks several drawn cases of a program at once, which costs little more than one where they are small.

Only passes are found in bulk. Any other case is judged on its own, on the outputs that it gave.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from difftest.backend.protocol import Backend, KernelError
from difftest.engine import support
from difftest.engine.checker import Checker, UnsupportedError
from difftest.errors import SpecError
from difftest.oracle.judge import judge, plainly_right
from difftest.oracle.verdict import Verdict
from difftest.program import Case, Program
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Outputs
from difftest.spec.timeouts import time_limit

_ELEMENTS = 2**16
"""Of a batch. More would not stay in the cache."""
_MOST_CASES = 64


def batch_size(program: Program) -> int:
    return min(max(_ELEMENTS // max(program.work, 1), 1), _MOST_CASES)


class Batches:
    """Of one program."""

    def __init__(self, checker: Checker, backend: Backend) -> None:
        self.checker = checker
        self.backend = backend
        self.joins = checker.formula.is_elementwise
        """Whether to judge the cases end to end, as one. That is given up once it fails."""

    def check(self, cases: Sequence[Case]) -> Iterator[tuple[Sequence[int], Verdict]]:
        """Each verdict comes with the positions of its cases. Raises as `Checker.check` does."""
        checker = self.checker
        if lack := support.known_lack(checker.program, self.backend):
            raise UnsupportedError(lack)
        running = self.backend.run_each(checker.source, [list(case.inputs.values()) for case in cases])
        # The reference is evaluated while the backend compiles.
        joined = self._joined_truth(cases) if self.joins and len(cases) > 1 else None
        truths = [] if joined else list(map(checker.truth, cases))
        gots: list[Outputs] = []
        error = None
        try:
            gots += running
        except KernelError as raised:
            error = raised
        checker.first_outputs_at = checker.first_outputs_at or time.monotonic()
        if joined and not error and (verdict := self._joined_pass(joined, cases[0], gots)):
            yield range(len(cases)), verdict
            return
        yield from self._one_by_one(cases, truths or list(map(checker.truth, cases[: len(gots)])), gots)
        if error:
            yield [len(gots)], checker.verdict_on_error(cases[len(gots)], error, self.backend)
            for position in range(len(gots) + 1, len(cases)):
                yield [position], checker.check(cases[position], self.backend)

    def _one_by_one(
        self, cases: Sequence[Case], truths: list[Truth], gots: list[Outputs]
    ) -> Iterator[tuple[Sequence[int], Verdict]]:
        checker, passed = self.checker, np.zeros(len(gots), bool)
        if len(gots) > 1 and not checker.formula.is_elementwise:
            passed, verdict = plainly_right(truths[: len(gots)], gots, checker.tolerance(cases[0]))
            if passed.any():
                yield np.flatnonzero(passed).tolist(), verdict
        for position in np.flatnonzero(~passed).tolist():
            yield [position], checker.verdict_on(cases[position], truths[position], gots[position], self.backend)

    def _joined_truth(self, cases: Sequence[Case]) -> Truth | None:
        names = self.checker.formula.used_inputs
        try:
            self.shape = np.broadcast_shapes(*(cases[0].inputs[name].shape for name in names))
            inputs = {name: np.empty((len(cases), *self.shape), cases[0].inputs[name].dtype) for name in names}
            for position, case in enumerate(cases):
                for name in names:
                    inputs[name][position] = case.inputs[name]
            flat = Case(cases[0].program, {name: values.reshape(-1) for name, values in inputs.items()})
            return replace(self.checker.truth(flat), cases=len(cases))
        except (SpecError, ValueError):  # If it is the spec's fault, a single case will show it.
            self.joins = False
            return None

    def _joined_pass(self, truth: Truth, first: Case, gots: list[Outputs]) -> Verdict | None:
        checker, self.joins = self.checker, False
        layouts = {tuple((array.shape, array.dtype) for array in got) for got in gots}
        if len(layouts) > 1 or any(array.shape != self.shape for array in gots[0]):
            return None
        got = tuple(np.array(arrays).reshape(-1) for arrays in zip(*gots, strict=True))
        with time_limit(checker.spec, 20 * checker.timeout):
            verdict = judge(truth, got, checker.tolerance(first), numerics=checker.numerics_for(first, self.backend))
        self.joins = not verdict.mismatches
        return verdict if self.joins else None
