"""Runs the case of a finding again."""

from collections.abc import Mapping

from difftest.backend.process import ProcessBackend
from difftest.dtypes import Array
from difftest.engine import stored
from difftest.engine.checker import Checker, UnsupportedError
from difftest.errors import JobError
from difftest.oracle.verdict import Verdict
from difftest.records import BackendInfo, BackendOptions, Finding
from difftest.spec.model import OpSpec
from difftest.spec.timeouts import time_limit


def replay(
    spec: OpSpec, finding: Finding, inputs: Mapping[str, Array], options: BackendOptions
) -> tuple[Verdict, BackendInfo]:
    with time_limit(spec, options.timeout):
        case = stored.finding_case(spec, finding, inputs)
    against_expected = finding.element is not None and finding.element.truth_from == "example"
    backend = ProcessBackend(options)
    try:
        return Checker(case.program, options.timeout).check(case, backend, as_written=against_expected), backend.info()
    except UnsupportedError as error:
        raise JobError(f"the backend doesn't support this case: {error}") from None
    finally:
        backend.close()
