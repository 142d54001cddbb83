"""Probes what a backend lacks altogether: a dtype, empty arrays, or a mode.

That is done when a program first fails. Its error then counts as unsupported, and no later program that needs the
same thing is compiled.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from difftest.backend.protocol import Backend, KernelError
from difftest.backend.source import source_of
from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program import Program
from difftest.records import EMPTY_ARRAYS
from difftest.spec.model import OpSpec, SpecFile

_Probe = tuple[str, str, int]
"""A dtype, a mode, and the length of an axis."""
_PLAIN: _Probe = ("float32", "jit", 4)


def _needs(program: Program) -> Iterator[tuple[str, _Probe]]:
    named = [*(operand.dtype for operand in program.operands.values()), *program.output_dtypes, *program.attrs.values()]
    for name in dict.fromkeys(dtype.name for dtype in named if isinstance(dtype, np.dtype)):
        yield name, (name, "jit", 4)
    yield f"the mode {program.mode}", ("float32", program.mode, 4)
    if any(0 in operand.shape for operand in program.operands.values()):
        yield EMPTY_ARRAYS, ("float32", "jit", 0)


def _error_of(probe: _Probe, backend: Backend) -> str | None:
    dtype, mode, length = probe
    fields = SpecFile.model_validate(
        {"op": "probe", "inputs": {"x": {"shape": "4 n"}}, "impl": {"numpy": "x", "jax": "x + x"}}
    )
    spec = OpSpec.model_construct(**dict(fields), path=Path(), search_path=(), marks={}, data={})
    program = build(spec, dtype, mode, Preferred({"n": length}))
    try:
        backend.run(
            source_of(program), [np.ones(operand.shape, operand.dtype) for operand in program.operands.values()]
        )
    except KernelError as error:
        # A backend that dies or hangs has a defect, and has not said that it lacks anything.
        return None if error.status in ("crash", "timeout", "changed input") else str(error).partition("\n")[0]
    return None


def known_lack(program: Program, backend: Backend) -> str | None:
    """What the backend has been found to lack, of that which the program needs."""
    lacking = (name for name, _ in _needs(program) if backend.lacks.get(name))
    return next((f"{name}: {backend.lacks[name]}" for name in lacking), None)


def probed_lack(program: Program, backend: Backend) -> str | None:
    for name, probe in [("", _PLAIN), *_needs(program)]:
        if name not in backend.lacks:
            # If even the plainest sum fails, the probes say nothing.
            is_telling = not name or (probe != _PLAIN and not backend.lacks[""])
            backend.lacks[name] = _error_of(probe, backend) if is_telling else None
    return known_lack(program, backend)
