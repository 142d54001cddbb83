"""The reference for one case: its truth, and what it gives when the inputs or the arithmetic are altered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Shape
from difftest.errors import DifftestError
from difftest.program.batch import CaseBatch, Outputs
from difftest.program.program import Case
from difftest.records import TruthFrom
from difftest.reference import traits, unbounded
from difftest.reference.exact import exact_value
from difftest.reference.formula import Formula, as_outputs
from difftest.reference.meaning import Inputs
from difftest.reference.survey import Survey
from difftest.reference.trace import Behaviour, Trace
from difftest.spec import scope

LONG_DOUBLE = np.dtype(np.longdouble)
HAS_LONG_DOUBLE = bool(np.finfo(np.longdouble).eps < np.finfo(np.float64).eps)

_DOUBLES = frozenset(map(np.dtype, [np.float64, np.complex128]))


@dataclass(frozen=True)
class Reference:
    """A formula with its inputs, and the width and behaviours with which to evaluate it."""

    formula: Formula
    inputs: Mapping[str, Array]
    """The inputs, before they are widened."""
    wide: DType | None
    """The dtype that float inputs are widened to. None leaves them as they are."""
    behaviours: tuple[Behaviour, ...] = ()
    is_unbounded: bool = False
    """Whether to evaluate on mpmath's numbers, which can't overflow. Behaviours then alter the inputs alone."""

    def given(self, inputs: Mapping[str, Array]) -> "Reference":
        return replace(self, inputs=inputs)

    def under(self, *behaviours: Behaviour) -> "Reference":
        """Returns the reference with more behaviours, which act on each result before those that it has already."""
        variant = replace(self, behaviours=(*behaviours, *self.behaviours))
        variant.__dict__["survey"] = self.survey
        return variant

    def in_width(self, wide: DType | None) -> "Reference":
        return replace(self, wide=wide)

    def at(self, elements: Array) -> "Reference":
        """Returns the reference of an elementwise op for these flat positions alone."""
        used = self.formula.used_inputs
        return self.given({name: np.broadcast_to(self.inputs[name], self.shape).flat[elements] for name in used})

    @cached_property
    def shape(self) -> Shape:
        """The shape of an elementwise op's result."""
        return np.broadcast_shapes(*(self.inputs[name].shape for name in self.formula.used_inputs))

    def wide_inputs(self) -> dict[str, Array]:
        return {name: numbers.widened(values, self.wide) for name, values in self.inputs.items()}

    @cached_property
    def outputs(self) -> Outputs | None:
        """The outputs, or None if the formula raises, as it may when a matrix that was valid has been altered."""
        if not self.behaviours:
            return self._attempt(None, traced=False)
        return self._attempt(Trace(self.behaviours), traced=self.survey.traceable)

    @cached_property
    def survey(self) -> Survey:
        survey = Survey()
        if self.is_unbounded or self._attempt(Trace([survey]), traced=True) is None:
            survey.traceable = False
        return survey

    @property
    def is_compound(self) -> bool:
        """Whether the op, as the spec writes it, takes more than one step that rounds."""
        if not self.formula.is_elementwise:
            return True
        survey, inputs = Survey(), self.wide_inputs()
        trace = Trace([survey])
        try:
            with scope.quietly():
                self.formula.primal({name: trace.wrap(values) for name, values in inputs.items()}, trace.watch)
        except Exception:
            return True
        return survey.rounding_steps > 1

    @cached_property
    def is_multilinear(self) -> bool:
        """Whether the op is linear in each float input that it depends on.

        That is tried once for each program, or for each case if an integer or a mask may choose what is computed.
        """
        if self.behaviours:
            return False
        if self.formula.is_multilinear is None or not all(dtypes.is_inexact(x.dtype) for x in self.inputs.values()):
            self.formula.is_multilinear = traits.is_multilinear(self.inputs, self._in_float64)
        return self.formula.is_multilinear

    def _in_float64(self, inputs: Inputs) -> Outputs | None:
        return self.given(inputs).in_width(dtypes.FLOAT64).outputs

    def _attempt(self, trace: Trace | None, *, traced: bool) -> Outputs | None:
        inputs = self.wide_inputs()
        try:
            with scope.quietly():
                if trace:
                    inputs = {name: trace.given(values) for name, values in inputs.items()}
                if self.is_unbounded:
                    return self.formula.comparable(unbounded.evaluate(self.formula, inputs), inputs)
                if trace and traced:
                    return self.formula({name: trace.wrap(values) for name, values in inputs.items()}, trace)
                return self.formula(inputs)
        except Exception:
            return None
        finally:
            # An array that a behaviour keeps leads back to the trace, and Python can't collect a cycle through arrays.
            if trace:
                trace.behaviours = ()

    def exact(self, element: int, output: int) -> Any:
        """Returns one element's value by mpmath, for an elementwise op whose spec has an mpmath entry."""
        inputs = self.at(np.array([element])).inputs
        return exact_value(self.formula, {name: values.reshape(()) for name, values in inputs.items()}, output)


@dataclass(frozen=True)
class Truth:
    """The true outputs of a case, with the reference that gave them."""

    reference: Reference
    raw: Outputs
    """The outputs before `output.compare`."""
    is_tuple: bool
    outputs: Outputs
    undefined: tuple[Array | None, ...]
    cases: int = 1
    """The number of cases, since the truth of an elementwise op may be that of several cases, end to end."""
    stated: Sequence[Array | None] | None = None
    """Values to compare with in place of the reference's. None among them leaves that output out."""
    origin: TruthFrom = "numpy"
    """Where the values to compare with come from."""
    left_its_range: bool = False
    """Whether a step overflowed or underflowed in a way that may have spoiled some outputs."""

    def replaced_by(self, stated: Sequence[Array | None], origin: TruthFrom) -> "Truth":
        """Returns a truth of these values. The reference still says how far from them a result may be."""
        return replace(self, stated=stated, origin=origin)

    def comparable(self, outputs: Outputs) -> Outputs:
        """Returns the backend's outputs after `output.compare`, which works in the truth's precision."""
        formula = self.reference.formula
        if not formula.meaning.compare:
            return outputs
        wide = tuple(numbers.widened(array, self.reference.wide) for array in outputs)
        return formula.comparable(wide if self.is_tuple else wide[0], self.reference.wide_inputs())


def evaluate(formula: Formula, case: Case, *, widen: bool) -> Truth:
    """Returns the truth of a case. Raises SpecError if the reference raises."""
    program = case.program
    named = [program.dtype, *(array.dtype for array in case.inputs.values()), *program.output_dtypes]
    if widen and not _DOUBLES.isdisjoint(named) and (truth := _in_long_double(formula, case)):
        return truth
    truth = _truth_of(Reference(formula, case.inputs, dtypes.FLOAT64 if widen else None), case)
    if truth.left_its_range and _DOUBLES.isdisjoint(named) and (wider := _in_long_double(formula, case)):
        # Long double is slow, so the bound and the explanations use it only where it has changed the truth.
        return truth if all(map(_are_alike, truth.outputs, wider.outputs)) else wider
    return truth


def _truth_of(reference: Reference, case: Case) -> Truth:
    formula, faults = reference.formula, set[str]()
    noting_faults = np.errstate(over="call", under="call", call=lambda fault, _: faults.add(fault))
    with scope.blamed_on(formula.spec, ("impl", "numpy"), case), scope.quietly(), noting_faults:
        result = formula.raw(reference.wide_inputs())
        raw = as_outputs(result)
    with scope.blamed_on(formula.spec, ("output", "compare"), case):
        outputs = formula.comparable(result, reference.wide_inputs() if formula.meaning.compare else {})
    reference.__dict__["outputs"] = outputs
    is_one_step = formula.is_library_call and formula.is_elementwise and not formula.meaning.is_derivative
    left_its_range = (bool(faults) and reference.wide is not None and not is_one_step) and (
        "overflow" in faults or not all(np.isfinite(array).all() for array in outputs)
    )
    undefined = undefined_in(reference, outputs)
    return Truth(reference, raw, isinstance(result, tuple | list), outputs, undefined, left_its_range=left_its_range)


def _in_long_double(formula: Formula, case: Case) -> Truth | None:
    """Much of SciPy refuses long double, and some of it narrows without a word. Either gives None."""
    if not HAS_LONG_DOUBLE:
        return None
    try:
        truth = _truth_of(Reference(formula, case.inputs, LONG_DOUBLE), case)
    except DifftestError:
        return None
    floats = [array for array in truth.outputs if dtypes.is_inexact(array.dtype)]
    return truth if all(dtypes.real_of(array.dtype) == LONG_DOUBLE for array in floats) else None


def _are_alike(narrow: Array, wide: Array) -> bool:
    """Whether two evaluations are the same but for rounding, as far as float32's range goes."""
    if narrow.shape != wide.shape or not dtypes.is_inexact(wide.dtype):
        return np.array_equal(narrow, wide)
    with scope.quietly():
        first, second = (numbers.round_to(array, dtypes.FLOAT32) for array in (narrow, wide))
        return bool(
            (numbers.identical(first, second) | (np.abs(first - second) <= 1e-6 * np.abs(first).clip(max=1e39))).all()
        )


def evaluate_end_to_end(formula: Formula, batch: CaseBatch, *, widen: bool) -> Truth:
    """Returns the truth of all the cases of an elementwise op at once. Raises SpecError or ValueError."""
    stacked = dict(zip(batch.cases[0].inputs, batch.inputs.arrays, strict=True))
    # With the batch's axis last, the others broadcast as they do in one case.
    spread = np.broadcast_arrays(*(np.moveaxis(stacked[name], 0, -1) for name in formula.used_inputs))
    flat = {name: np.moveaxis(array, -1, 0).flatten() for name, array in zip(formula.used_inputs, spread, strict=True)}
    return replace(evaluate(formula, Case(formula.program, flat), widen=widen), cases=batch.inputs.size)


def undefined_in(reference: Reference, outputs: Outputs) -> tuple[Array | None, ...]:
    meaning = reference.formula.meaning
    if meaning.is_derivative:
        return tuple(~np.isfinite(array) for array in outputs)
    if meaning.undefined is None:
        return (None,) * len(outputs)
    # Widened even under `exact`: float16 can't hold the limits that such masks compare with.
    masks = meaning.undefined(reference.in_width(dtypes.FLOAT64).wide_inputs())
    with scope.blamed_on(reference.formula.spec, ("output", "undefined")):
        pairs = zip(masks if isinstance(masks, tuple) else [masks] * len(outputs), outputs, strict=True)
        return tuple(np.broadcast_to(np.asarray(mask, bool), array.shape) for mask, array in pairs)
