"""Says whether a defect is in JAX's lowering or in the backend, by running its case on a second backend."""

from dataclasses import replace
from typing import Literal

import numpy as np

from difftest.backends.protocol import Backend
from difftest.backends.standalone.plugins import MODES
from difftest.errors import DifftestError
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.oracle.verdict import Mismatch, Verdict
from difftest.program import shardings
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case
from difftest.records import Evidence, Symptom

_SECONDS = 10


def layer_of(case: Case, evidence: Evidence, backend: Backend) -> Literal["frontend", "backend"] | None:
    """Returns None if the second backend can't run the case, or if it is wrong there in another way."""
    second, stack = backend.second_opinion, stack_of(case.program.mode)
    if second is None or evidence.symptom is Symptom.WITHDRAWN or evidence.is_flaky:
        return None
    if stack.runner.name not in MODES:
        program = shardings.on_one_device(case.program) or case.program
        case = replace(case, program=replace(program, mode=stack.run_by("jit")))
    checker = Checker(case.program)
    checker.source = replace(checker.source, seconds=_SECONDS)
    try:
        verdict = checker.check(case, second)
    except (DifftestError, UnsupportedError):
        return None
    if any(mismatch.evidence.symptom.kind != "mismatch" for mismatch in verdict.mismatches):
        return None
    in_the_same_place = [mismatch for mismatch in verdict.mismatches if _meets(mismatch, evidence, verdict)]
    if any(mismatch.evidence.symptom is evidence.symptom for mismatch in in_the_same_place):
        return "frontend"
    return None if in_the_same_place else "backend"


def name_of_the_second(backend: Backend) -> str:
    return "XLA on CPU" if backend.options.kind == "interpreter" else "StableHLO's interpreter"


def _meets(mismatch: Mismatch, evidence: Evidence, verdict: Verdict) -> bool:
    """Whether a failure of the second backend includes the finding's element."""
    ours, theirs = evidence.element, mismatch.evidence.element
    if ours is None or theirs is None:
        return theirs is None
    if not verdict.truth:  # It was judged in blocks, and only up to the first that failed.
        return True
    shape = verdict.truth[theirs.output].shape
    return ours.output == theirs.output and np.ravel_multi_index(ours.index or (0,), shape or (1,)) in mismatch.elements
