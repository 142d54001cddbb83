"""Computes digests of a target's inputs that are the same on every machine.

A spec's bounds and `prepare` may call functions whose last bit differs between CPUs, so the drawn values themselves
can't be hashed. The digest covers what determines them: the spec's inputs, the programs, the draws and the generator.
"""

import contextlib
import hashlib
import math
import re
import string
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.commands.gate import definitions
from difftest.commands.gate.cases import ChosenProgram
from difftest.dtypes import DType
from difftest.expectations.baseline import witnesses
from difftest.expectations.baseline.entry import StoredCase
from difftest.generate import floats, values
from difftest.generate.domain import Domain
from difftest.program.program import Case, Program
from difftest.records import BackendInfo
from difftest.spec import expressions
from difftest.spec.schema import Input, OpSpec

_SAMPLE_SHAPE = (16,)
_OFF_THE_GRID = math.sqrt(2)
"""A factor that keeps round numbers away from the points at which rounding them changes."""


def of_inputs(programs: Iterable[ChosenProgram], examples: Iterable[Case]) -> str:
    drawn = [(chosen.index, _described(chosen.program), chosen.draws) for chosen in programs]
    given = [(_choices(case.program), [_bytes(array) for array in case.inputs.values()]) for case in examples]
    return _letters([drawn, given], 8)


def of_imports(spec: OpSpec) -> str:
    """Hashes the code that the inputs' bounds and `prepare` use from the spec's modules. It is empty for none."""
    texts = [key for entry in spec.inputs.values() for key in _keys_of(entry) if isinstance(key, str)]
    code = definitions.used_by(texts, spec)
    return _letters(code, 8) if code else ""


def of_witness(witness: StoredCase) -> str:
    inputs = [_bytes(witnesses.to_array(written, np.dtype(complex))) for written in witness.inputs.values()]
    return _letters([witness.dims, witness.attrs, witness.settings, inputs], 5)


@cache
def of_machine(backend: BackendInfo) -> str:
    """Hashes the hardware and flags that affect rounding. It leaves out the backend's version, which the gate tests."""
    models = []
    with contextlib.suppress(OSError):
        models = re.findall("^(?:model name|CPU part).*", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    vectors = np.show_config("dicts")["SIMD Extensions"].get("found")
    return _letters([backend.device, backend.platform, backend.xla_flags, models, vectors], 4)


def _letters(contents: Any, length: int) -> str:
    """Returns a hash in letters, since YAML would read some hexadecimal digests as numbers."""
    return "".join(
        string.ascii_lowercase[byte % 26] for byte in hashlib.sha256(repr(contents).encode()).digest()[:length]
    )


def _described(program: Program) -> list[Any]:
    operands = program.operands.values()
    return [
        _choices(program),
        [(operand.shape, _domain(operand.entry), _sample(operand.dtype)) for operand in operands],
    ]


def _choices(program: Program) -> list[Any]:
    return [_coarse(value) for value in (*program.attrs.values(), *program.settings.values())]


def _coarse(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_coarse, value))
    return f"{value * _OFF_THE_GRID:.2e}" if isinstance(value, float) else str(value)


def _keys_of(entry: Input) -> tuple[Any, ...]:
    return entry.min, entry.max, entry.prepare, *entry.breakpoints


def _domain(entry: Input) -> list[Any]:
    """Returns the keys that shape an input's values, however they are spelt."""
    bounds = _keys_of(entry)
    spelt = [expressions.normalized(bound) if isinstance(bound, str) else bound and float(bound) for bound in bounds]
    return [entry.finite, *(bound if bound != 0 else 0 for bound in spelt)]


def _bytes(array: Any) -> tuple[tuple[int, ...], str]:
    """Returns an array's shape and hash. All NaNs hash alike, since their sign and payload differ between CPUs."""
    parts = [
        np.where(part != part, np.nan, part) if dtypes.is_float(part.dtype) else part for part in numbers.parts(array)
    ]
    return array.shape, hashlib.sha256(b"".join(part.tobytes() for part in parts)).hexdigest()


@cache
def _sample(dtype: DType) -> str:
    """Hashes the leading digits of a few values of each class, to detect a change in how values are drawn."""
    is_float = dtypes.is_inexact(dtype)
    most = dtypes.precision(dtype).max if is_float else 0
    domain = Domain(dtype, *((-most, most) if is_float else dtypes.limits(dtype)))
    rng = np.random.Generator(np.random.PCG64(0))
    drawn: list[Any] = []
    for turn in range(len(floats.CLASSES)):
        first = values.draw(rng, _SAMPLE_SHAPE, domain, turn, [])
        drawn += [*numbers.parts(first), *numbers.parts(values.draw(rng, _SAMPLE_SHAPE, domain, turn, [first]))]
    return _letters([_coarse(float(value)) for part in drawn for value in part], 8)
