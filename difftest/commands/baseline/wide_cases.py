"""Cases that put very many values through an elementwise op in one compile."""

import contextlib
import math
from collections.abc import Iterator

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.generate import floats, integers
from difftest.generate.builder import build
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain
from difftest.generate.preferred import Preferred
from difftest.generate.stream import Stream
from difftest.program.chooser import NotApplicableError
from difftest.program.program import Axis, Case, Operand, Program
from difftest.spec import shapes

_SIDE = 64
_DRAWS_FOR_EACH_BY_BINADE = 6


def programs_like(like: Program, stream: Stream) -> Iterator[Program]:
    """Yields a program of one long axis. If inputs can broadcast, another pairs each value of one with all the rest's.

    A compiler treats an operand that is broadcast specially, such as by dividing through its reciprocal.
    """
    spec, choices = like.spec, {**like.attrs, **like.settings}
    name = next(iter(like.dims), "")
    is_variadic = name in shapes.variadics(spec)
    choosers = [Preferred(choices | {name: (_SIDE**2,) if is_variadic else _SIDE**2})]
    if is_variadic and sum("#" in entry.shape for entry in spec.inputs.values()) > 1:
        layouts: dict[str, dict[Axis, int]] = {
            operand: {(name, 0): 1 if position else _SIDE, (name, 1): _SIDE if position else 1}
            for position, operand in enumerate(spec.inputs)
        }
        choosers.append(Preferred(choices | {name: (_SIDE, _SIDE)}, layouts))
    for chooser in choosers:
        with contextlib.suppress(SpecError, NotApplicableError):
            program = build(spec, stream.dtype, like.mode, chooser)
            stream.check_limits(program)
            yield program


def case(stream: Stream, program: Program, draw: int) -> Case:
    """Returns a case of the next value class, or now and then one that has every sign and binade."""
    if draw % _DRAWS_FOR_EACH_BY_BINADE:
        return stream.case(program, 0, draw - draw // _DRAWS_FOR_EACH_BY_BINADE)
    rng = stream.rng("binades", draw)

    def source(name: str, operand: Operand, domain: Domain) -> Array:
        size = math.prod(operand.shape)
        if not dtypes.is_inexact(operand.dtype):
            return integers.draw(rng, size, domain, integers.CLASSES.index(integers.log_uniform)).reshape(operand.shape)
        parts = [floats.each_binade(rng, size, domain) for _ in range(1 + dtypes.is_complex(operand.dtype))]
        return (numbers.join(*parts) if len(parts) == 2 else parts[0]).reshape(operand.shape)

    return assemble(program, source)
