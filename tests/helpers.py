import subprocess
import sys
from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.engine.plan import plan
from difftest.engine.units import run_unit
from difftest.expectations.baseline.reader import EMPTY
from difftest.generate.cases import given_case
from difftest.harness.checker import Checker
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.records import BackendOptions
from difftest.runs.options import Options
from difftest.spec.loader import Selection
from difftest.triage import groups
from difftest.triage.findings import Investigation


def case_of(spec, inputs, dtype=None, attrs=None):
    written = {
        name: {
            "shape": list(np.shape(values)),
            "values": [str(v) if isinstance(v, complex) else v for v in np.ravel(values).tolist()],
        }
        for name, values in inputs.items()
    }
    return given_case(spec, dtype or spec.dtypes[0], "jit", written, attrs or {}, ())


def truth_of(spec, dtype=None, **inputs):
    case = case_of(spec, inputs, dtype)
    return Checker(case.program).truth(case)


def verdict_on(spec, got, dtype=None, **inputs):
    """Judges `got` as if a backend had returned it. A list is taken to be in the program's dtype."""
    dtype = dtype or spec.dtypes[0]
    array = got if isinstance(got, np.ndarray) else numbers.cast(got, np.dtype(dtype))
    return judge(truth_of(spec, dtype, **inputs), (array,), Standard(spec.tolerance_for(dtype), is_example=True))


def symptoms(verdict):
    return [str(mismatch.evidence.symptom) for mismatch in verdict.mismatches]


def units_of(spec, backend, seed=1, entries=None, **options):
    asked = Options(targets=[spec.op], seed=seed, **options)
    planned = plan(Selection([spec], frozenset()), asked, replace(EMPTY, entries=entries or {}))
    done = [run_unit(unit, backend) for unit in planned.units]
    assert not [problem for unit in done for problem in unit.problems]
    return planned, done


def filed_for(spec, backend, **options):
    """What a run of one dtype files, without the worker processes."""
    planned, done = units_of(spec, backend, **options)
    stream = planned.units[0].stream
    found = groups.Groups()
    for unit in done:
        found.add(unit)
    causes = sorted(found.failures, key=lambda cause: (found.failures[cause].worst.symptom.order, cause))
    investigations = [Investigation(stream, found.group(cause), BackendOptions(), backend.info()) for cause in causes]
    return [filed for investigation in investigations for filed in investigation(backend)]


def run_without_difftest(script):
    """The exit code and output of a script, in a Python where importing difftest fails."""
    launch = (
        "import runpy, sys; sys.modules['difftest'] = None;"
        "sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    process = subprocess.run(
        [sys.executable, "-c", launch, script], capture_output=True, text=True, cwd="/", timeout=120
    )
    return process.returncode, process.stdout + process.stderr
