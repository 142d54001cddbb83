"""Puts the inputs of a case together: from any source of values, from an example, or from given arrays."""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Shape
from difftest.generate.builder import build_plain
from difftest.generate.domain import Domain, domain_of
from difftest.generate.preferred import Preferred
from difftest.program.chooser import Chooser, DeadEndError
from difftest.program.modes.stack import stack_of
from difftest.program.modes.vmap import member
from difftest.program.program import BATCH, Case, Operand, Program
from difftest.spec import dim_inference, expressions, literals, scope
from difftest.spec.schema import OpSpec
from difftest.spec.yaml_reader import Where


def assemble(
    program: Program,
    source: Callable[[str, Operand, Domain], Array],
    domains: dict[str, Domain] | None = None,
    draw: int | None = None,
) -> Case:
    """Takes each input from `source`, in the order written, keeps it in its domain and prepares it.

    `domains` caches the domains that are the same for all the program's cases.
    """
    spec, is_batched, fixed = program.spec, BATCH in program.dims, {} if domains is None else domains
    drawn: dict[str, Array] = {}
    inputs: dict[str, Array] = {}
    for name, operand in program.operands.items():
        entry = operand.entry
        texts = [text for text in (entry.min, entry.max, entry.prepare, *entry.breakpoints) if isinstance(text, str)]
        named = {free_name for text in texts for free_name in expressions.free_names(text)} & set(inputs)
        earlier = {input_name: numbers.widened(inputs[input_name], dtypes.FLOAT64) for input_name in named}
        if not is_batched or not texts:
            known = program.statics | earlier
            domain = fixed.get(name) or domain_of(spec, name, operand, known)
            if not named:
                fixed[name] = domain
            drawn[name] = domain.clip(source(name, operand, domain))
            inputs[name] = _prepared(spec, name, operand, drawn[name], known)
            continue
        # A spec's expressions speak of one case of the batch.
        single = replace(operand, shape=operand.shape[:-1])
        scopes = [
            program.statics | {input_name: member(earlier[input_name], n) for input_name in named}
            for n in range(operand.shape[-1])
        ]
        each = [domain_of(spec, name, single, known) for known in scopes]
        values = source(name, operand, each[0])
        clipped = [domain.clip(member(values, n)) for n, domain in enumerate(each)]
        drawn[name] = np.stack(clipped, -1)
        inputs[name] = np.stack(
            [_prepared(spec, name, single, *arguments) for arguments in zip(clipped, scopes, strict=True)], -1
        )
    return Case(program, inputs, drawn, draw=draw)


def _prepared(spec: OpSpec, name: str, operand: Operand, values: Array, known: dict[str, Any]) -> Array:
    if not operand.entry.prepare:
        return values
    where = ("inputs", name, "prepare")
    result = scope.evaluate(spec, where, operand.entry.prepare, known | {name: numbers.widened(values, dtypes.FLOAT64)})
    with scope.blamed_on(spec, where), scope.quietly():
        return numbers.cast(result, operand.dtype)


def example_case(spec: OpSpec, index: int, mode: str) -> Case:
    example = spec.examples[index]
    fixed = example.attrs | example.dims
    case = given_case(spec, spec.dtype_of(example), mode, example.inputs, fixed, ("examples", index))
    return replace(case, example=index, is_verbatim=True)


def given_case(
    spec: OpSpec, dtype: str, mode: str, written: Mapping[str, Any], fixed: Mapping[str, Any], where: Where
) -> Case:
    """Returns a case with the `written` inputs as they are: they need not be in the domain, and are not prepared."""
    given = {name: literals.shape_of(written[name]) for name in spec.inputs}
    with scope.blamed_on(spec, where):
        program = _fitting_program(spec, dtype, mode, given, fixed)
    if program is None:
        raise spec.error((*where, "inputs"), dim_inference.misfit(spec, given))
    inputs = {}
    for name, operand in program.operands.items():
        try:
            inputs[name] = literals.to_array(written[name], operand.dtype)
        except ValueError as error:
            raise spec.error((*where, "inputs", name), f"the input {name!r} is not valid: {error}") from None
    case = adapted(program, inputs, Preferred(fixed))
    return replace(case, drawn=None) if any(entry.prepare for entry in spec.inputs.values()) else case


def adapted(plain: Program, given: Mapping[str, Array], chooser: Chooser) -> Case:
    """Applies its mode to a program and to its inputs. Raises NotApplicableError."""
    program, inputs = stack_of(plain.mode).adapt(plain, chooser), {}
    for name, operand in program.operands.items():
        # An input that the mode adds is all ones, and each case of a batch is the same.
        values = given.get(name, np.ones((), operand.dtype))
        inputs[name] = np.array(np.broadcast_to(values[..., None] if BATCH in program.dims else values, operand.shape))
    return Case(program, inputs, inputs)


def _fitting_program(
    spec: OpSpec, dtype: str, mode: str, given: dict[str, Shape], fixed: Mapping[str, Any]
) -> Program | None:
    for sizes in itertools.islice(dim_inference.solutions(spec, given, fixed), 1000):
        try:
            program = build_plain(spec, dtype, mode, Preferred({**fixed, **sizes}, fixed=frozenset(fixed)))
        except DeadEndError:
            continue
        # Only now are the bounds that are expressions known, and the attrs that took their defaults.
        refit = dim_inference.solutions(spec, given, program.dims | program.attrs)
        if next(refit, None) is not None:
            operands = {name: _narrowed(operand, given[name]) for name, operand in program.operands.items()}
            return replace(program, operands=operands)
    return None


def _narrowed(full: Operand, shape: Shape) -> Operand:
    """Returns the operand as it is when it broadcasts from `shape`."""
    return replace(full, axes=full.axes[len(full.axes) - len(shape) :], shape=shape)
