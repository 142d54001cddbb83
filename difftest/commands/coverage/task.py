"""Finds which of JAX's primitives some specs reach, by tracing their programs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from difftest import dtypes
from difftest.backends.module import TraceSummary
from difftest.backends.process import ProcessBackend
from difftest.backends.standalone.errors import KernelError
from difftest.generate.stream import Stream
from difftest.program.program import Program
from difftest.program.source import source_of
from difftest.spec.schema import OpSpec

_PROGRAMS = (0, 1, 2)


@dataclass(frozen=True)
class Coverage:
    exported: list[str]
    """The primitives in jax.lax."""
    ops_by_primitive: dict[str, list[str]]
    twins: list[list[str]]
    """Groups of ops that trace to the same programs."""
    untraced: dict[str, str]
    """Ops of which no program could be traced, with the error."""

    @property
    def missed(self) -> list[str]:
        return [name for name in self.exported if name not in self.ops_by_primitive]


def _programs(spec: OpSpec) -> Iterator[Program]:
    """Yields a few programs that cover each kind of dtype. They ignore the op's name, so twins get the same ones."""
    by_kind = {
        "f" if dtypes.is_float(np.dtype(name)) else np.dtype(name).kind.replace("u", "i"): name
        for name in sorted(spec.dtypes, key=lambda name: name in ("float32", "int32", "complex64"))
    }
    nameless = spec.model_copy(update={"op": ""})
    for turn, index in enumerate(_PROGRAMS):
        for dtype in list(by_kind.values()) if turn == 0 else [by_kind.get("f", spec.dtypes[0])]:
            yield Stream(nameless, dtype, "jit", 0).program(index)


def measure(specs: Sequence[OpSpec], backend: ProcessBackend) -> Coverage:
    ops_by_primitive, ops_by_digests, untraced = defaultdict(list), defaultdict(list), {}
    for spec in specs:
        traced: list[TraceSummary] = []
        for program in _programs(spec):
            inputs = [np.zeros(operand.shape, operand.dtype) for operand in program.operands.values()]
            try:
                traced.append(backend.trace(source_of(program), inputs))
            except KernelError as error:
                untraced[spec.op] = str(error).partition("\n")[0]
        if traced:
            untraced.pop(spec.op, None)
            ops_by_digests[frozenset(trace.digest for trace in traced)].append(spec.op)
        for primitive in frozenset().union(*(trace.primitives for trace in traced)):
            ops_by_primitive[primitive].append(spec.op)
    twins = [ops for ops in ops_by_digests.values() if len(ops) > 1]
    return Coverage(backend.exported_primitives(), dict(sorted(ops_by_primitive.items())), twins, untraced)
