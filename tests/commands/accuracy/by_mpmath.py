"""The error of JAX's float16 functions on every input, by mpmath and Python's own integers. It uses no difftest.

To check a run: python tests/commands/accuracy/by_mpmath.py RUN_DIR
"""

import json
import math
import struct
import subprocess
import sys
from pathlib import Path

import mpmath

FUNCTIONS = {
    "exp": ("jax.numpy.exp", mpmath.exp),
    "log": ("jax.numpy.log", mpmath.log),
    "tanh": ("jax.numpy.tanh", mpmath.tanh),
    "sigmoid": ("jax.nn.sigmoid", lambda x: 1 / (1 + mpmath.exp(-x))),
    "sin": ("jax.numpy.sin", mpmath.sin),
    "cos": ("jax.numpy.cos", mpmath.cos),
    "tan": ("jax.numpy.tan", mpmath.tan),
    "sinh": ("jax.numpy.sinh", mpmath.sinh),
    "asinh": ("jax.numpy.arcsinh", mpmath.asinh),
    "atan": ("jax.numpy.arctan", mpmath.atan),
    "expm1": ("jax.numpy.expm1", mpmath.expm1),
    "exp2": ("jax.numpy.exp2", lambda x: mpmath.power(2, x)),
    "log1p": ("jax.numpy.log1p", mpmath.log1p),
    "log2": ("jax.numpy.log2", lambda x: mpmath.log(x, 2)),
    "sqrt": ("jax.numpy.sqrt", mpmath.sqrt),
    "erf": ("jax.scipy.special.erf", mpmath.erf),
}
OVERFLOW = 65520


def halves(raw):
    return struct.unpack("<65536e", raw)


def by_jax(op):
    script = (
        "import sys, jax, jax.scipy.special, numpy; x = numpy.arange(65536, dtype='<u2').view('<f2');"
        f"sys.stdout.buffer.write(numpy.asarray(jax.jit({FUNCTIONS[op][0]})(x)).tobytes())"
    )
    return halves(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)


def errors(op):
    """In ULP, by input, wherever both sides are finite and the result is not a subnormal that was made zero."""
    found = {}
    with mpmath.workprec(80):
        for x, got in zip(halves(struct.pack("<65536H", *range(65536))), by_jax(op), strict=True):
            if not math.isfinite(x) or not math.isfinite(got):
                continue
            truth = FUNCTIONS[op][1](mpmath.mpf(x))
            if isinstance(truth, mpmath.mpf) and abs(truth) < OVERFLOW:
                exponent = max(mpmath.frexp(truth)[1] - 1, -14) if truth else -14
                error = float(mpmath.ldexp(abs(got - truth), 10 - exponent))
                if not (got == 0 and abs(truth) < 2**-14 and error > 0.5):
                    found[x] = error
    return found


if __name__ == "__main__":
    agree = []
    for entry in json.loads(Path(sys.argv[1], "results.json").read_text())["ops"]:
        if entry["op"] in FUNCTIONS and entry["dtype"] == "float16":
            largest = max(errors(entry["op"]).values())
            agree.append(math.isclose(largest, entry["max_ulp"], abs_tol=1e-9))
            print(f"{entry['op']:8} mpmath {largest:.9f}  difftest {entry['max_ulp']:.9f}")
    sys.exit(not agree or not all(agree))
