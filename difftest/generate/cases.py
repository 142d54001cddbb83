"""Puts the inputs of a case together: from any source of values, from an example, or from given arrays."""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from difftest import dtypes, numbers
from difftest.dtypes import Array, Shape
from difftest.generate.domain import Domain, domain_of
from difftest.generate.preferred import Preferred
from difftest.generate.program import Case, DeadEndError, Operand, Program, build
from difftest.spec import expressions, fitting, literals, scope
from difftest.spec.model import OpSpec
from difftest.spec.yaml_reader import Where


def assemble(program: Program, source: Callable[[str, Operand, Domain], Array]) -> Case:
    """Takes each input from `source`, in the order written, keeps it in its domain and prepares it."""
    spec, known = program.spec, program.statics
    drawn, inputs = {}, {}
    texts = [own for entry in spec.inputs.values() for own in (entry.min, entry.max, entry.prepare, *entry.breakpoints)]
    named = {name for text in texts if isinstance(text, str) for name in expressions.free_names(text)}
    for name, operand in program.operands.items():
        domain = domain_of(spec, name, operand, known)
        inputs[name] = drawn[name] = domain.clip(source(name, operand, domain))
        if prepare := spec.inputs[name].prepare:
            where = ("inputs", name, "prepare")
            prepared = scope.evaluate(spec, where, prepare, known | {name: _widened(drawn[name])})
            with scope.blamed_on(spec, where), scope.quietly():
                inputs[name] = numbers.cast(prepared, operand.dtype)
        if name in named:
            known[name] = _widened(inputs[name])
    return Case(program, inputs, drawn)


def _widened(values: Array) -> Array:
    inexact = dtypes.is_inexact(values.dtype)
    return numbers.cast(values, dtypes.like(values.dtype, dtypes.FLOAT64) if inexact else values.dtype)


def example_case(spec: OpSpec, index: int, mode: str) -> Case:
    example = spec.examples[index]
    fixed = example.attrs | example.dims
    case = given_case(spec, spec.dtype_of(example), mode, example.inputs, fixed, ("examples", index))
    return replace(case, example=index)


def given_case(
    spec: OpSpec, dtype: str, mode: str, written: Mapping[str, Any], fixed: Mapping[str, Any], where: Where
) -> Case:
    """A case with these inputs, as they are: they need not be in the domain, and are not prepared."""
    given = {name: literals.flatten(written[name])[0] for name in spec.inputs}
    with scope.blamed_on(spec, where):
        program = _fitting_program(spec, dtype, mode, given, fixed)
    if program is None:
        raise spec.error((*where, "inputs"), fitting.misfit(spec, given))
    inputs = {}
    for name, operand in program.operands.items():
        try:
            inputs[name] = literals.to_array(written[name], operand.dtype)
        except ValueError as error:
            raise spec.error((*where, "inputs", name), f"the input {name!r} is not valid: {error}") from None
    is_prepared = any(entry.prepare for entry in spec.inputs.values())
    return Case(program, inputs, None if is_prepared else inputs)


def _fitting_program(
    spec: OpSpec, dtype: str, mode: str, given: dict[str, Shape], fixed: Mapping[str, Any]
) -> Program | None:
    for sizes in itertools.islice(fitting.solutions(spec, given, fixed), 1000):
        try:
            program = build(spec, dtype, mode, Preferred({**fixed, **sizes}, fixed=frozenset(fixed)))
        except DeadEndError:
            continue
        # Only now are the bounds that are expressions known, and the attrs that took their defaults.
        refit = fitting.solutions(spec, given, program.dims | program.attrs)
        if next(refit, None) is not None:
            operands = {name: _narrowed(operand, given[name]) for name, operand in program.operands.items()}
            return replace(program, operands=operands)
    return None


def _narrowed(full: Operand, shape: Shape) -> Operand:
    """The operand as it is when it broadcasts from `shape`."""
    return Operand(full.dtype, full.axes[len(full.axes) - len(shape) :], shape)
