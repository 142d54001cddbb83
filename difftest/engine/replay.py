"""Runs the case of a finding again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from difftest.backend.process import ProcessBackend
from difftest.dtypes import Array
from difftest.engine.checker import Checker, UnsupportedError
from difftest.errors import JobError, UsageError
from difftest.generate.building import build
from difftest.generate.preferred import Preferred
from difftest.oracle.verdict import Verdict
from difftest.program import Case
from difftest.records import BackendInfo, BackendOptions, Finding
from difftest.spec.model import OpSpec


def _attr_from_json(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_attr_from_json, value))
    return float(value) if value in ("nan", "inf", "-inf") else value


def replay(
    spec: OpSpec, finding: Finding, inputs: Mapping[str, Array], options: BackendOptions
) -> tuple[Verdict, BackendInfo]:
    choices = finding.case.attrs | finding.case.settings
    values = {**finding.case.dims, **{name: _attr_from_json(value) for name, value in choices.items()}}
    program = build(spec, finding.dtype, finding.mode, Preferred(values, fixed=frozenset(values)))
    if set(inputs) != set(program.operands):
        raise UsageError(f"the finding has the inputs {', '.join(inputs)}, and {spec.path} has others.")
    case = Case(program, {name: inputs[name] for name in program.operands})
    if finding.case.example is not None and finding.case.example < len(spec.examples):
        case = replace(case, example=finding.case.example)
    against_expected = finding.element is not None and finding.element.truth_from == "example"
    backend = ProcessBackend(options)
    try:
        return Checker(program, options.timeout).check(case, backend, as_written=against_expected), backend.info()
    except UnsupportedError as error:
        raise JobError(f"the backend doesn't support this case: {error}") from None
    finally:
        backend.close()
