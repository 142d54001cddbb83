"""Checks a module's own expectations on what the backend gave for the whole of it, and on the reference."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.commands.trace.bench import Bench
from difftest.commands.trace.ops import case_of, rounds, steps_of
from difftest.commands.trace.records import Step, StepDone
from difftest.commands.trace.steps import code_at
from difftest.commands.trace.suspects import MOST_OPS_JUDGED
from difftest.dtypes import Array
from difftest.engine.tally import UnitTally
from difftest.engine.units import Unit
from difftest.generate.builder import alone
from difftest.generate.graphs.editor import Sketch
from difftest.generate.preferred import Preferred
from difftest.generate.stream import Stream
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.oracle.judge import judge
from difftest.program.batch import Outputs
from difftest.program.program import Case, Node, TensorType, needed
from difftest.readers.assembler import Expectation, Model
from difftest.readers.forms.form import Equation, Form, numbered
from difftest.readers.primitives import primitive_from
from difftest.records import Key, named, slug
from difftest.reference.walker import Walker
from difftest.triage.findings import Filed, Investigation
from difftest.triage.groups import Group

_ANOTHER_ORDER = "the expected value comes from another order of a sum or a product"
_NOTES = {
    True: "The reference meets the expectation.",
    False: "The reference doesn't meet the expectation either, so that may itself be wrong.",
    None: "",
}


def keys_of(model: Model) -> list[Key]:
    program = model.case.program
    return [(each.name, str(program.output_dtypes[each.result]), "jit") for each in model.expectations]


def _rank(values: Array) -> Array:
    """Returns whole numbers that differ by one between neighbouring floats."""
    bits, sign = values.view(f"u{values.itemsize}").astype(object), 1 << (8 * values.itemsize - 1)
    return np.where(bits >= sign, sign - bits, bits)


def misses(expectation: Expectation, actual: Array, expected: Array) -> Array:
    """Returns a flat mask of the elements that miss an expectation, by the rule of StableHLO's own interpreter."""

    def is_near(x: Array, y: Array) -> Array:
        if expectation.name != "check.expect_close":
            return np.asarray(np.abs(x.astype(float) - y.astype(float)) <= expectation.allowed)
        return np.asarray(np.isfinite(x) & np.isfinite(y) & (np.abs(_rank(x) - _rank(y)) <= expectation.allowed))

    if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        return np.ones(max(expected.size, 1), bool)
    if not dtypes.is_inexact(actual.dtype):
        return np.ravel(actual != expected)
    pairs = zip(numbers.parts(actual.ravel()), numbers.parts(expected.ravel()), strict=True)
    return np.asarray(~np.all([numbers.identical(x, y) | is_near(x.copy(), y.copy()) for x, y in pairs], 0))


def _left_open(model: Model, name: str, bench: Bench) -> Array:
    """Returns a flat mask of the elements of an output that its op leaves open, as an unstable sort does its ties."""
    program = model.case.program
    node = next((node for node in program.nodes if name in node.values), None)
    if node and (checker := bench.ops.checker(node)) and checker.spec.output.undefined:
        values = Walker(bench.ops.values).values(program, model.case.inputs, node.operands)
        if values.keys() >= set(node.operands):
            truth = checker.truth(case_of(checker.program, [values[each] for each in node.operands]))
            if (mask := truth.undefined[node.values.index(name)]) is not None:
                return np.broadcast_to(mask, program.types[name].shape).ravel()
    return np.zeros(1, bool)


def _differ_by_order(model: Model, name: str, sides: Sequence[Array], bench: Bench) -> bool:
    """Whether an output has a sum or a product whose order is open, and some order may give each of these values."""
    nodes, ops = needed(model.case.program.nodes, [name]), bench.ops
    steps = [ops.checker(node) for node in steps_of(nodes)]
    is_open = any(each and rounds(each.program.nodes[0]) and not each.formula.is_elementwise for each in steps)
    if not is_open or not all(steps) or len(steps) > MOST_OPS_JUDGED:
        return False
    case = replace(Sketch.of(model.case, Walker(ops.values)), outputs=(name,)).built()
    case = replace(case, program=replace(case.program, output_dtypes=(sides[0].dtype,)))
    checker = Checker(case.program)
    truth, standard = checker.truth(case), checker.standard(case, bench.backend)
    verdicts = (judge(truth, (side,), standard) for side in sides)
    return all(verdict.compared and not verdict.mismatches and not verdict.unjudged for verdict in verdicts)


def records(model: Model, got: Outputs | str, truth: Mapping[str, Array], bench: Bench) -> Iterator[StepDone | Filed]:
    """`got` is what the module gave, or why it gave nothing. `truth` lacks the outputs that have no reference."""
    first, outputs = len(steps_of(model.case.program.nodes)), model.case.program.outputs or ()
    for position, (expectation, key) in enumerate(zip(model.expectations, keys_of(model), strict=True), first):
        names = outputs[expectation.result :][:2]
        is_the_truth = None
        if truth.keys() >= set(names):
            is_the_truth = not misses(expectation, *map(truth.__getitem__, names)).any()
        source, kind = expectation.source, str(model.case.program.types[names[0]])
        step = Step(source=source, code=code_at(source), types=kind, is_the_truth=is_the_truth)
        place = named(key) | {"index": position, "is_example": True, "backend": bench.backend.info()}
        if isinstance(got, str):
            step = step.model_copy(update={"state": "blocked", "is_accepted": bench.allowance.skips(expectation.name)})
            yield StepDone.model_validate(place | {"step": step, "skipped": got})
            continue
        actual, expected = got[expectation.result :][:2]
        missed = misses(expectation, actual, expected)
        is_open = missed & _left_open(model, names[0], bench) if missed.any() else missed
        if (wrong := int((missed & ~is_open).sum())) and not _differ_by_order(
            model, names[0], [actual, expected], bench
        ):
            yield from _missed(_case_of(model, expectation, expected), position, step, bench)
            continue
        counts = {"cases": 1, "elements": actual.size - int(is_open.sum()), "passed": actual.size - int(missed.sum())}
        others = {"undefined": int(is_open.sum()), "explained": {_ANOTHER_ORDER: wrong} if wrong else {}}
        yield StepDone.model_validate(place | counts | others | {"step": step.model_copy(update={"share": 0.0})})


def _case_of(model: Model, expectation: Expectation, expected: Array) -> Case:
    """Returns a case whose JAX side is the module, and whose truth is what that expects."""
    assert model.returning
    written, arrays = (
        model.returning(expectation.result),
        [*map(model.case.inputs.__getitem__, model.arguments), expected],
    )
    names, types = [*numbered("x", len(model.arguments)), "stated"], tuple(TensorType(x.dtype, x.shape) for x in arrays)
    tolerance: object = {"ulp" if "close" in expectation.name else "atol": expectation.allowed}
    form = Form(
        {name: (None,) * len(kind.shape) for name, kind in zip(names, types, strict=True)},
        [(None,) * expected.ndim],
        "stated",
        written.call(names),
        tolerance if expectation.allowed and dtypes.is_inexact(expected.dtype) else "exact",
        dtype=expected.dtype,
    )
    op, dims = primitive_from(Equation(expectation.name, {}, types, types[-1:]), form)
    program = alone(Node("result", op, expected.dtype, tuple(names)), Preferred(dims))
    return case_of(replace(program, written=written), arrays)


def _missed(case: Case, position: int, step: Step, bench: Bench) -> Iterator[StepDone | Filed]:
    """Judges an expectation that was missed as any case is, since a known habit of the backend may explain it."""
    backend, checker = bench.backend, Checker(case.program, bench.ops.known(case.program.name, case.program.dtype.name))
    unit, tally = Unit(Stream(checker.spec, case.program.dtype.name, "jit", 0), position, 1), UnitTally(backend)
    tally.add(unit, Judged([case], verdict := checker.check(case, backend)), checker)
    is_open = not verdict.mismatches and not verdict.explained and not backend.other
    ending = {"skipped": "it is missed, but not when the module returns nothing else"} if is_open else {}
    update = {"state": "unjudged"} if is_open else {"share": float(bool(verdict.mismatches))}
    yield tally.record(unit, backend, **ending).extended(StepDone, step=step.model_copy(update=update))
    for failures in tally.failures[:1]:
        digest = hashlib.sha256(checker.source.body.encode()).hexdigest()[:4]
        name, about = f"{slug(unit.stream.op)}-{unit.stream.dtype}-{digest}", (backend.options, backend.info())
        investigation = Investigation(
            unit.stream, Group(failures, {}), *about, checker.known, graph=(unit.stream.op,), name=name, case=case
        )
        # What is expected belongs to these very inputs, so there is nothing to shrink.
        (filed,) = replace(investigation, is_widespread=True, is_brief=True, note=_NOTES[step.is_the_truth])(backend)
        yield Filed(filed.finding.model_copy(update={"source": step.source, "positions": (position,)}), filed.files)
