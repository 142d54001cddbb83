"""Makes a case again from what a finding or a baseline has stored of it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.errors import UsageError
from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program.program import Case
from difftest.records import Finding
from difftest.spec.schema import OpSpec


class Choices(Protocol):
    """What a finding or a baseline keeps of a case, besides its values."""

    dims: dict[str, Any]
    attrs: dict[str, Any]
    settings: dict[str, Any]
    inputs: dict[str, Any]
    example: int | None


def choices_to_json(choices: Mapping[str, Any], dtype: DType) -> dict[str, Any]:
    """Spells attrs, or a mode's settings, as JSON. A float gets the fewest digits that `dtype` needs."""

    def spelt(value: Any) -> Any:
        if isinstance(value, tuple):
            return list(map(spelt, value))
        if isinstance(value, float):
            return numbers.to_json(numbers.cast(value, dtypes.real_of(dtype)) if dtypes.is_inexact(dtype) else value)
        return value.name if isinstance(value, np.dtype) else value

    return {name: spelt(value) for name, value in choices.items()}


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(from_json, value))
    return float(value) if value in ("nan", "inf", "-inf") else value


def rebuilt_case(spec: OpSpec, dtype: str, mode: str, stored: Choices, read: Callable[[str, DType], Array]) -> Case:
    """Returns the stored case, with each input's values from `read`. Raises UsageError if the spec's inputs changed."""
    values = {name: from_json(value) for name, value in (stored.attrs | stored.settings).items()} | stored.dims
    names = stored.inputs
    program = build(spec, dtype, mode, Preferred(values, fixed=frozenset(values)))
    if set(names) != set(program.operands):
        raise UsageError(f"the case has the inputs {', '.join(names)}, and {spec.path} has others.")
    inputs = {name: read(name, operand.dtype) for name, operand in program.operands.items()}
    has_example = stored.example is not None and 0 <= stored.example < len(spec.examples)
    return Case(program, inputs, example=stored.example if has_example else None, is_verbatim=has_example)


def finding_case(spec: OpSpec, finding: Finding, inputs: Mapping[str, Array]) -> Case:
    spec = spec.held_to(finding.ulps_per_step) if finding.ulps_per_step else spec
    return rebuilt_case(spec, finding.dtype, finding.mode, finding.case, lambda name, _: inputs[name])
