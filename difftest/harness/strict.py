"""Checks cases with no excuse, for a gate whose record shows that they once needed none."""

from dataclasses import replace

from difftest.backends.protocol import Backend
from difftest.harness.checker import Checker
from difftest.oracle.judge import judge
from difftest.oracle.verdict import Verdict
from difftest.program.program import Case
from difftest.spec.schema import Tolerance

_WITHIN_HALF = Tolerance("close", rtol=0.5)
"""A tolerance that an unjudged element can't meet."""


class StrictChecker(Checker):
    """A checker that fails the elements which would be explained or unjudged."""

    def check(self, case: Case, backend: Backend) -> Verdict:
        verdict = super().check(case, backend)
        if verdict.mismatches or not verdict.excused.any():
            return verdict
        standard = replace(self.standard(case, backend), excuses=False)
        if verdict.unjudged > verdict.explained.total():
            standard = replace(standard, tolerance=_WITHIN_HALF)
        with self.judging_limit():
            return judge(self.truth(case), self.last_outputs[0], standard)
