"""Each repro in docs/findings.md gives what the page says, and its right value is the catalog's."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from difftest.spec.files import catalog_by_stem
from difftest.spec.loader import select
from tests.helpers import symptoms, verdict_on

PAGE = (Path(__file__).parents[2] / "docs" / "findings.md").read_text()
ROWS = re.findall(r"^\| (\w+)[^|]*\|[^|]*\| `(.*)` \| `(.*)` \| `(.*)` \|$", PAGE, re.MULTILINE)
SETUP = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]


# Each fatal repro gets a fork, made before JAX has started any thread.
SCRIPT = """
import json, os, signal, sys
for repro in json.loads(sys.argv[1]):
    if not (pid := os.fork()):
        signal.alarm(4)
        np.asarray(eval(repro))
        os._exit(0)
    print({-signal.SIGALRM: "hang", 0: "ends"}.get(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), "crash"))
for repro in json.loads(sys.argv[2]):
    try:
        print(np.asarray(eval(repro))[()])
    except Exception as error:
        print(type(error).__name__)
"""


def test_each_repro_gives_the_wrong_value_on_the_page():
    fatal = [row for row in ROWS if row[2] in ("hang", "crash")]
    rest = [row for row in ROWS if row not in fatal]
    lists = [json.dumps([row[1] for row in rows]) for rows in (fatal, rest)]
    lines = subprocess.run(
        [sys.executable, "-c", SETUP + SCRIPT, *lists], capture_output=True, text=True
    ).stdout.split()
    assert [(row[1], line) for row, line in zip(fatal + rest, lines, strict=True) if not line == row[2] != row[3]] == []


def test_each_op_on_the_page_is_in_the_catalog():
    cells = re.findall(r"^\| ([a-z][\w, ]*) \|[^|]*\| `", PAGE, re.MULTILINE)
    assert len(cells) == len(ROWS) and {op for cell in cells for op in cell.split(", ")} <= set(catalog_by_stem())


@pytest.mark.parametrize(
    ("name", "dtype", "inputs", "right", "wrong"),
    [
        ("divide", "float32", {"x": 1e38, "y": 1e38}, 1.0, 0.0),
        ("pow", "int32", {"x": 2, "y": 64}, 0, 1),
        ("pow", "float32", {"x": 1e-38, "y": 0.1}, 0.0001584893, 3.0517573e-05),
        ("pow", "complex64", {"x": 0j, "y": 1 + 1j}, 0j, complex(np.nan, np.nan)),
        ("mod", "float32", {"x": -4, "y": 2}, 0.0, -0.0),
        ("floor_divide", "float32", {"x": -1, "y": -2}, 0.0, -0.0),
        ("lgamma", "float32", {"x": 1}, 0.0, 4.7683716e-07),
        ("digamma", "float32", {"x": 1.45}, -0.011316376, -0.011315823),
        ("log1p", "float64", {"x": -0.41}, -0.5276327420823719, -0.527632742082361),
        ("log1p", "complex64", {"x": -1 + 1e-25j}, -57.564627 + 1.5707964j, complex(-np.inf, 1.5707964)),
        ("cosh", "float64", {"x": 700}, 5.0711602736750225e303, 5.0711602736753014e303),
        ("erfc", "float32", {"x": 8.81}, 1.245799e-35, 1.245803e-35),
        ("sqrt", "complex64", {"x": complex(-1, -0.0)}, -1j, 1j),
        ("sinh", "complex64", {"x": 1e-8 + 0j}, 1e-8 + 0j, 0j),
        ("tanh", "complex64", {"x": 1e-4 + 4.712389j}, 10000 - 1.1924881j, 9995.56 - 1.1919587j),
        ("softplus", "complex64", {"x": 1e-4j}, 0.6931472 + 5e-05j, 0.6931472 + 5.00679e-05j),
        ("expm1", "complex64", {"x": -20 + 1j}, -1 + 1.734401e-09j, -1 + 0j),
        ("rsqrt", "complex64", {"x": -1 + 0j}, -1j, -4.371139e-08 - 1j),
        ("cos", "complex64", {"x": 89j}, 2.2448064e38 + 0j, complex(np.inf, 0)),
        ("sign", "complex64", {"x": 3e38 + 3e38j}, 0.70710677 + 0.70710677j, 0j),
        ("abs", "complex64", {"x": complex(np.nan, np.inf)}, np.array(np.inf, "f4"), np.array(np.nan, "f4")),
        ("angle", "complex64", {"x": 1e-38 + 1e-38j}, np.array(0.7853982, "f4"), np.array(np.nan, "f4")),
    ],
)
def test_the_catalog_passes_the_right_value_and_not_the_wrong_one(name, dtype, inputs, right, wrong):
    (spec,) = select([name]).specs
    assert symptoms(verdict_on(spec, right, dtype, **inputs)) == []
    assert symptoms(verdict_on(spec, wrong, dtype, **inputs))
