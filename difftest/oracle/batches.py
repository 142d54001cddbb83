"""Finds in bulk the cases of a batch that pass. The other cases have to be judged one by one."""

from collections.abc import Sequence

import numpy as np

from difftest.dtypes import Array, Shape
from difftest.oracle.elements import as_compared
from difftest.oracle.judge import judge, rules_for, wrong_type
from difftest.oracle.screen import Screen
from difftest.oracle.suspects import Standard
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Batch
from difftest.reference.evaluation import Truth
from difftest.spec import scope


def pass_end_to_end(truth: Truth, got: Batch, shape: Shape, standard: Standard) -> Verdict | None:
    """Judges the cases of an elementwise op, whose results have `shape`, as one. Returns None if any fails."""
    if any(array.shape[1:] != shape for array in got.arrays):
        return None
    verdict = judge(truth, tuple(array.reshape(-1) for array in got.arrays), standard)
    return None if verdict.mismatches else verdict


def pass_the_screen(truths: Sequence[Truth], got: Batch, standard: Standard) -> tuple[Array, Verdict]:
    """Returns a mask of the cases that pass the cheapest test in every element, and the verdict on those.

    It is not for elementwise ops, which have more tests to pass.
    """
    first, verdict = truths[0], Verdict()
    formula, targets = first.reference.formula, Batch.joined([Batch.of(truth.outputs) for truth in truths])
    if targets is None or formula.meaning.compare or formula.meaning.undefined or wrong_type(first, got[0]):
        return np.zeros(got.size, bool), verdict
    screens = []
    with scope.quietly():
        for index, (array, target) in enumerate(zip(got.arrays, targets.arrays, strict=True)):
            rules, rows = rules_for(first, index, array.dtype, standard), (got.size, array.size // got.size)
            screens.append(Screen(array.reshape(rows), as_compared(target.reshape(rows), array, rules, formula), rules))
        # Where a derivative is not finite it is undefined, and that has to be counted.
        flaws = [
            screen.doubtful | ~screen.finite if screen.rules.is_derivative else screen.doubtful for screen in screens
        ]
        passed = ~np.any([[truth.left_its_range for truth in truths], *(flawed.any(1) for flawed in flaws)], axis=0)
        for screen in screens:
            worst = screen.worst_ulps(screen.finite)[passed]
            verdict.count(len(worst) * screen.got.shape[1], screen.finite[passed], worst)
    return passed, verdict
