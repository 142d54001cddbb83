"""Makes a case again from what a finding or a baseline has stored of it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from difftest.baseline import witnesses
from difftest.baseline.model import Entry, StoredCase
from difftest.dtypes import Array, DType
from difftest.errors import UsageError
from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program import Case, NotApplicableError
from difftest.records import CaseRecord, Finding
from difftest.spec.model import OpSpec


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(from_json, value))
    return float(value) if value in ("nan", "inf", "-inf") else value


def _case(
    spec: OpSpec,
    dtype: str,
    mode: str,
    stored: CaseRecord | StoredCase,
    names: Collection[str],
    read: Callable[[str, DType], Array],
) -> Case:
    values = {name: from_json(value) for name, value in (stored.attrs | stored.settings).items()} | stored.dims
    program = build(spec, dtype, mode, Preferred(values, fixed=frozenset(values)))
    if set(names) != set(program.operands):
        raise UsageError(f"the case has the inputs {', '.join(names)}, and {spec.path} has others.")
    inputs = {name: read(name, operand.dtype) for name, operand in program.operands.items()}
    is_there = stored.example is not None and 0 <= stored.example < len(spec.examples)
    return Case(program, inputs, example=stored.example if is_there else None)


def finding_case(spec: OpSpec, finding: Finding, inputs: Mapping[str, Array]) -> Case:
    spec = spec.held_to(finding.ulps_per_step) if finding.ulps_per_step else spec
    return _case(spec, finding.dtype, finding.mode, finding.case, inputs, lambda name, _: inputs[name])


def witness_case(spec: OpSpec, entry: Entry) -> Case:
    """Raises NotApplicableError if the spec has changed so that the witness doesn't fit."""
    stored = entry.witness
    assert stored

    def read(name: str, dtype: DType) -> Array:
        return witnesses.to_array(stored.inputs[name], dtype)

    try:
        return _case(spec, entry.dtype, entry.witness_mode, stored, stored.inputs, read)
    except (UsageError, ValueError) as error:
        raise NotApplicableError(f"the witness doesn't fit the spec: {error}") from None
