"""Tells a program that a backend does not support from one that it fails on.

When a program first fails, probes find out whether the backend lacks its dtype, its mode or empty arrays altogether.
Its error then counts as unsupported, and no later program that needs the same thing is compiled.
"""

import re
from collections.abc import Iterator

import numpy as np

from difftest.backends import on_cpu
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program.chooser import NotApplicableError
from difftest.program.mesh import Mesh
from difftest.program.modes.stack import stack_of
from difftest.program.program import Program
from difftest.program.source import source_of
from difftest.records import EMPTY_ARRAYS, JAX, Evidence, Symptom
from difftest.spec.loader import unfiled_spec

_Probe = tuple[str, str, int]
"""A dtype, a mode, and the length of an axis."""
_PLAIN: _Probe = ("float32", "jit", 4)
_PLAIN_INTEGERS: _Probe = ("int32", "jit", 4)


class UnsupportedError(Exception):
    """The backend says that it can't run this program."""


class RefusedError(NotApplicableError):
    """The JAX side says that the mode does not apply."""

    def __init__(self, reason: str, *, has_another_way: bool = False) -> None:
        super().__init__(reason)
        self.has_another_way = has_another_way
        """The mode can run the same cases differently, as grad can in its other direction."""


def evidence_of(error: KernelError, program: Program, backend: Backend) -> Evidence:
    """Returns the failure that an error is. Raises if it is a refusal, or a fault of the spec, and so no failure."""
    spec, stack = program.spec, stack_of(program.mode)
    if reason := str(error) if error.status == "skipped" else stack.refusal(str(error)):
        raise RefusedError(reason, has_another_way=bool(stack.instead(program)))
    if error.status in ("error", "unsupported") and (lack := _probed_lack(program, backend)):
        raise UnsupportedError(lack)
    if error.status == "unsupported" or _is_not_in_this_jax(error, program, backend):
        raise UnsupportedError(str(error))
    if error.status == "bad import":
        raise spec.error(("imports",), f"the JAX side can't load its imports: {error}")
    if error.status == "bad name":
        raise spec.error(("impl", "jax"), f"the JAX side names something that doesn't exist: {error}")
    return Evidence(symptom=Symptom(error.status), message=str(error))


def _is_not_in_this_jax(error: KernelError, program: Program, backend: Backend) -> bool:
    """A spec is written for one version of JAX, and another may lack a function or an option."""
    if not re.search("has no attribute|unexpected keyword|ImportError|No module named 'jax", str(error)):
        return False
    if program.spec.in_catalog:
        return error.status != "error" or "has no attribute" not in str(error)
    # In a user's spec it may be a slip, which this environment's JAX would meet too.
    return backend.options.kind == JAX and backend.options.python is not None and on_cpu.has_all_that_it_names(program)


def _needs(program: Program) -> Iterator[tuple[str, _Probe]]:
    named = [*(operand.dtype for operand in program.operands.values()), *program.output_dtypes, *program.attrs.values()]
    for name in dict.fromkeys(dtype.name for dtype in named if isinstance(dtype, np.dtype)):
        yield name, (name, "jit", 4)
    yield f"the mode {program.mode}", ("float32", program.mode, 4)
    if any(0 in operand.shape for operand in program.operands.values()):
        yield EMPTY_ARRAYS, ("float32", "jit", 0)


def _failure_of(probe: _Probe, backend: Backend) -> KernelError | None:
    dtype, mode, length = probe
    spec = unfiled_spec("probe", {"inputs": {"x": {"shape": "4 n"}}, "impl": {"numpy": "x", "jax": "x + x"}})
    program = build(spec, dtype, mode, Preferred({"n": length}))
    try:
        run_case(
            backend,
            source_of(program),
            [np.ones(operand.shape, operand.dtype) for operand in program.operands.values()],
        )
    except KernelError as error:
        return error
    return None


def _error_of(probe: _Probe, backend: Backend) -> str | None:
    error = _failure_of(probe, backend)
    # A backend that dies or hangs has a defect, and has not said that it lacks anything.
    is_lacking = error is not None and error.status not in ("crash", "timeout", "changed input")
    return str(error).partition("\n")[0] if is_lacking else None


def why_nothing_runs(backend: Backend) -> str | None:
    """Returns the backend's error if it can add up neither floats nor integers."""
    error = _failure_of(_PLAIN, backend)
    if error is None or (error.status not in ("crash", "timeout") and not _failure_of(_PLAIN_INTEGERS, backend)):
        return None
    return str(error).partition("\n")[0]


def why_too_few_devices(mesh: Mesh, backend: Backend) -> str | None:
    """Returns the backend's reason for not running anything over a mesh."""
    data = {"mesh": {"axes": mesh.sizes}, "inputs": {"x": {}}, "impl": {"numpy": "x", "jax": "x"}}
    program = build(unfiled_spec("probe", data), "float32", "jit", Preferred({}))
    try:
        run_case(backend, source_of(program), [np.ones((), np.float32)])
    except KernelError as error:
        return str(error) if error.status == "skipped" else None
    return None


def known_lack(program: Program, backend: Backend) -> str | None:
    """What the backend has been found to lack, of that which the program needs."""
    lacking = (name for name, _ in _needs(program) if backend.lacks.get(name))
    return next((f"{name}: {backend.lacks[name]}" for name in lacking), None)


def _probed_lack(program: Program, backend: Backend) -> str | None:
    for name, probe in [("", _PLAIN), *_needs(program)]:
        if name not in backend.lacks:
            # If even the plainest sum fails, the probes say nothing.
            is_telling = not name or (probe != _PLAIN and not backend.lacks[""])
            backend.lacks[name] = _error_of(probe, backend) if is_telling else None
    return known_lack(program, backend)
