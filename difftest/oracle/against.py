"""Judges one backend's outputs against another's, with the reference to say which is nearer the truth."""

from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.oracle.verdict import Mismatch, Sorter, Verdict
from difftest.program.batch import Outputs
from difftest.records import BackendOptions, Evidence, Symptom
from difftest.reference.evaluation import Truth
from difftest.spec import scope
from difftest.spec.schema import Tolerance


def judge_against(
    truth: Truth,
    got: Outputs,
    other: Outputs,
    standards: tuple[Standard, Standard],
    options: BackendOptions,
    sorter: Sorter | None,
) -> Verdict:
    """Returns the verdict on `got` against `other`.

    Unless it is bitwise, a difference counts where it is past the bound and one side is wrong by the reference.
    So two sound backends never differ, and nor do two that share a defect. `standards` has one for each side.
    """
    standard = standards[0]
    for symptom, fact in [(Symptom.SHAPE, "shape"), (Symptom.DTYPE, "dtype")]:
        ours, theirs = ([str(getattr(array, fact)) for array in side] for side in (got, other))
        if ours != theirs:
            message = f"the other backend gives {', '.join(theirs)}, and this one {', '.join(ours)}"
            return Verdict.failed(Evidence(symptom=symptom, message=message, wanted=tuple(theirs)))
    if [array.shape for array in got] != [array.shape for array in truth.raw]:
        return judge(truth, got, standard)
    with scope.quietly():
        ours_compared, expected = truth.comparable(got), truth.comparable(other)
    strictly = judge(truth.replaced_by(expected, "against"), got, Standard(Tolerance("exact"), excuses=False), sorter)
    if options.bitwise or not strictly.mismatches or strictly.mismatches[0].evidence.element is None:
        verdict = strictly
    else:
        differing = _only(truth, [~numbers.identical(*pair) for pair in zip(ours_compared, expected, strict=True)])
        verdicts = [judge(differing, *side) for side in zip((got, other), standards, strict=True)]
        wrong = _only(truth, _wrong_in_any(truth, verdicts)).replaced_by(expected, "against")
        found = judge(wrong, got, Standard(standard.tolerance, excuses=False), sorter)
        mismatches = [mismatch for mismatch in found.mismatches if mismatch.evidence.element]
        # Where the two differ and the reference can't rule on a side, nobody can tell.
        open_one = max(*verdicts, found, key=lambda each: each.unjudged)
        verdict = replace(
            strictly, mismatches=mismatches, unjudged=open_one.unjudged, unjudged_bands=open_one.unjudged_bands
        )
    return replace(verdict, mismatches=[_with_the_truth(mismatch, truth) for mismatch in verdict.mismatches])


def _only(truth: Truth, masks: list[Array]) -> Truth:
    pairs = zip(masks, truth.undefined, strict=True)
    return replace(
        truth, undefined=tuple(~mask if undefined is None else ~mask | undefined for mask, undefined in pairs)
    )


def _wrong_in_any(truth: Truth, verdicts: list[Verdict]) -> list[Array]:
    masks = [np.zeros(array.shape, bool) for array in truth.outputs]
    for verdict in verdicts:
        for mismatch in verdict.mismatches:
            if element := mismatch.evidence.element:
                masks[element.output].flat[mismatch.elements] = True
    return masks


def _with_the_truth(mismatch: Mismatch, truth: Truth) -> Mismatch:
    element = mismatch.evidence.element
    if element is None:
        return mismatch
    value = truth.outputs[element.output][element.index]
    with scope.quietly():
        distances = [
            0 if numbers.identical(np.asarray(side), np.asarray(complex(value))) else abs(side - complex(value))
            for side in (complex(element.got), complex(element.expected))
        ]
        ours, theirs = np.nan_to_num(distances, nan=np.inf, posinf=np.inf)
        shown = numbers.widened(np.asarray(value), dtypes.FLOAT64)
    nearer = "this" if ours < theirs else "other" if theirs < ours else None
    element = element.model_copy(update={"reference": numbers.to_json(shown), "nearer": nearer})
    return replace(mismatch, evidence=mismatch.evidence.model_copy(update={"element": element}))
