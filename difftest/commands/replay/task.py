"""Runs the case of a finding again."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace

from difftest.backends.process import ProcessBackend
from difftest.dtypes import Array
from difftest.errors import JobError
from difftest.generate import stored
from difftest.harness.checker import Checker
from difftest.harness.strict import StrictChecker
from difftest.harness.support import UnsupportedError
from difftest.oracle.verdict import Verdict
from difftest.records import BackendInfo, BackendOptions, Finding
from difftest.spec.schema import OpSpec
from difftest.spec.timeouts import default_limit


def replay(
    spec: OpSpec, finding: Finding, inputs: Mapping[str, Array], options: BackendOptions
) -> tuple[Verdict, BackendInfo]:
    with closing(ProcessBackend(options)) as backend, default_limit(options.timeout):
        case = stored.finding_case(spec, finding, inputs)
        case = replace(case, is_verbatim=finding.element is not None and finding.element.truth_from == "example")
        try:
            checker = StrictChecker(case.program) if finding.is_strict else Checker(case.program)
            return checker.check(case, backend), backend.info()
        except UnsupportedError as error:
            raise JobError(f"the backend doesn't support this case: {error}") from None
