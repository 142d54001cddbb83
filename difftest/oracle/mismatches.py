"""Sorts failing elements by symptom, and describes the worst of each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle.suspects import Suspects, finite_size
from difftest.oracle.verdict import Mismatch
from difftest.records import Element, Evidence, Symptom
from difftest.reference.evaluation import Reference

_LARGEST = float(np.finfo(float).max)


def by_symptom(suspects: Suspects) -> Iterator[tuple[Symptom, Suspects]]:
    precision = suspects.rules.precision
    if suspects.rules.is_discrete or precision is None:
        masks = {Symptom.VALUE: np.ones(len(suspects), bool)}
    else:
        nan = np.isnan(suspects.got) | np.isnan(suspects.truth)
        infinite = ~nan & (np.isinf(suspects.got) | np.isinf(numbers.round_to(suspects.truth, precision.dtype)))
        masks = {Symptom.NAN: nan, Symptom.INFINITY: infinite, Symptom.INACCURATE: ~nan & ~infinite}
    for symptom, mask in masks.items():
        if mask.any():
            yield symptom, suspects.keep(mask)


def errors_of(suspects: Suspects) -> Array:
    """Returns each error as a multiple of the bound, or 0 where no ratio applies. Integers give the difference."""
    precision = suspects.rules.precision
    if suspects.rules.is_discrete or precision is None:
        return finite_size(suspects.got.real.astype(float) - suspects.truth.real.astype(float))
    allowed = np.maximum(suspects.bound, precision.ulp(suspects.truth))
    ratios = finite_size(suspects.got - suspects.truth) / np.nan_to_num(allowed, nan=1)
    return np.asarray(np.minimum(ratios, _LARGEST), float)


def worst_first(suspects: Suspects) -> Array:
    return np.argsort(-errors_of(suspects), kind="stable")


class FailingElements(NamedTuple):
    """Suspects that have failed with the same symptom, and the baseline's entry that accepts them, if any."""

    symptom: Symptom
    entry: int | None
    suspects: Suspects
    elements: float
    """How many failing elements the suspects stand for, which is more than their number if they are a sample."""

    @classmethod
    def of(cls, symptom: Symptom, entry: int | None, suspects: Suspects) -> "FailingElements":
        return cls(symptom, entry, suspects, len(np.unique(suspects.elements)))


def collect(failing: list[FailingElements], reference: Reference, got: Array, target: Array) -> list[Mismatch]:
    found = []
    for kind in sorted(
        {failure[:2] for failure in failing}, key=lambda kind: (kind[0].order, kind[1] is not None, kind[1])
    ):
        symptom, entry = kind
        groups = [failure.suspects.keep(worst_first(failure.suspects)) for failure in failing if failure[:2] == kind]
        groups.sort(key=lambda group: -errors_of(group)[0])
        elements = np.concatenate([group.elements for group in groups])
        firsts = np.sort(np.unique(elements, return_index=True)[1])
        errors = np.concatenate([errors_of(group) for group in groups])[firsts]
        element = _element(groups[0], symptom, reference, got, target)
        count = min(round(sum(failure.elements for failure in failing if failure[:2] == kind)), got.size)
        evidence = Evidence(symptom=symptom, element=element)
        found.append(Mismatch(evidence, elements[firsts], errors, entry, max(count, len(firsts))))
    return found


def _element(worst: Suspects, symptom: Symptom, reference: Reference, got: Array, target: Array) -> Element:
    rules, flat = worst.rules, int(worst.elements[0])
    part: Literal["real", "imag"] | None = None
    expected, value = np.array(worst.truth[0]), np.asarray(got.flat[flat])
    if worst.imaginary is not None:
        part = "imag" if worst.imaginary[0] else "real"
        exact = reference.exact(flat, rules.output) if worst.truth_from == "mpmath" else None
        expected = np.array(target.flat[flat] if exact is None else exact)
    ulps = allowed = None
    if not rules.is_discrete and rules.precision is not None:
        real = rules.precision.dtype
        expected, value = (numbers.cast(side, dtypes.like(side.dtype, real)) for side in (expected, value))
        if symptom is Symptom.INACCURATE:
            ulp = rules.precision.ulp(worst.truth[0])
            ulps, allowed = (
                float(f"{min(float(amount / ulp), 1e308):.3g}")
                for amount in (abs(worst.got[0] - worst.truth[0]), worst.bound[0])
            )
    inputs = reference.at(np.array([flat])).inputs if rules.elementwise else {}
    return Element(
        output=rules.output,
        index=tuple(int(index) for index in np.unravel_index(flat, got.shape)) if got.ndim else (),
        part=part,
        inputs={name: numbers.to_json(values[0]) for name, values in inputs.items()},
        expected=numbers.to_json(expected),
        got=numbers.to_json(value),
        ulps=ulps,
        allowed_ulps=allowed,
        truth_from=worst.truth_from,
        truth=numbers.to_json(worst.truth[0]),
        bound=min(float(worst.bound[0]), _LARGEST),
    )
