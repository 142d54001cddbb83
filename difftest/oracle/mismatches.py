"""Sorts failing elements by symptom, and describes the worst of each."""

from collections.abc import Iterator
from typing import Literal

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


def _excess(suspects: Suspects) -> Array:
    """The error as a multiple of the bound, or 0 where that means nothing."""
    precision = suspects.rules.precision
    if suspects.rules.is_discrete or precision is None:
        return np.zeros(len(suspects))
    allowed = np.maximum(suspects.bound, precision.ulp(suspects.truth))
    return np.asarray(finite_size(suspects.got - suspects.truth) / np.nan_to_num(allowed, nan=1))


def worst_first(suspects: Suspects) -> Array:
    return np.argsort(-_excess(suspects), kind="stable")


def collect(failing: list[tuple[Symptom, Suspects]], reference: Reference, got: Array, target: Array) -> list[Mismatch]:
    found = []
    for symptom in sorted({symptom for symptom, _ in failing}, key=lambda symptom: symptom.order):
        groups = [group.keep(worst_first(group)) for own, group in failing if own is symptom]
        groups.sort(key=lambda group: -_excess(group)[0])
        elements = np.concatenate([group.elements for group in groups])
        elements = elements[np.sort(np.unique(elements, return_index=True)[1])]
        element = _element(groups[0], symptom, reference, got, target)
        found.append(Mismatch(Evidence(symptom=symptom, element=element), elements))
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
