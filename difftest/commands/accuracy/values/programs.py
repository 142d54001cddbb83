"""The programs of an op and dtype that are measured: one for each setting of its attrs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program.chooser import DeadEndError
from difftest.program.program import Program
from difftest.spec import shapes
from difftest.spec.schema import OpSpec

_FEW_INTEGERS = 4


@dataclass(frozen=True)
class _Odometer(Preferred):
    """A chooser that takes the option that `path` says for each attr, and notes in `widths` how many there were."""

    path: tuple[int, ...] = ()
    widths: list[int] = field(default_factory=list)

    def _next(self, options: Sequence[Any]) -> Any:
        position = len(self.widths)
        self.widths.append(len(options))
        return options[self.path[position] if position < len(self.path) else 0]

    def rank(self, name: str, low: int, high: int) -> int:
        return min(max(1, low), high)

    def integer(self, name: str, slot: int | None, low: int, high: int) -> Any:
        if name in self.fixed:
            return super().integer(name, slot, low, high)
        return self._next(range(low, high + 1) if high - low < _FEW_INTEGERS else (low, (low + high) // 2, high))

    def real(self, name: str, slot: int | None, low: float, high: float) -> Any:
        if name in self.fixed:
            return super().real(name, slot, low, high)
        return self._next((float(low), low / 2 + high / 2, float(high)))

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        return super().option(name, slot, options) if name in self.fixed else self._next(options)


def program_with(spec: OpSpec, dtype: str, attrs: Mapping[str, Any]) -> Program:
    return _built(spec, dtype, _Odometer(attrs, fixed=frozenset(attrs)))


def programs_of(spec: OpSpec, dtype: str, fixed: Mapping[str, Any]) -> Iterator[Program]:
    """Yields a program for every combination of attrs: each option of a choice, and a range's ends and middle."""
    path: list[int] = []
    seen: set[str] = set()
    while True:
        chooser, dead_end = _Odometer(fixed, fixed=frozenset(fixed), path=tuple(path)), None
        try:
            program = _built(spec, dtype, chooser)
        except DeadEndError as error:
            dead_end = error
        else:
            if repr(program.attrs) not in seen:
                seen.add(repr(program.attrs))
                yield program
        path += [0] * (len(chooser.widths) - len(path))
        while path and path[-1] + 1 >= chooser.widths[len(path) - 1]:
            path.pop()
        if not path:
            if dead_end and not seen:
                raise dead_end
            return
        path[-1] += 1


def _built(spec: OpSpec, dtype: str, chooser: _Odometer) -> Program:
    # ULP are measured on the op's outputs, and not on what `output.compare` makes of them.
    plain = spec.model_copy(update={"output": spec.output.model_copy(update={"compare": None})})
    return build(plain, dtype, "jit", chooser)


def takes_any_vector(program: Program) -> bool:
    """Whether the spec allows one axis of any length for each input."""
    dims = shapes.all_dims(program.spec)
    is_bounded = any(dim.max is not None for dim in dims.values())
    return not is_bounded and all(
        operand.shape == (1,) and operand.axes[0][0] in dims for operand in program.operands.values()
    )


def with_length(program: Program, length: int) -> Program:
    return replace(
        program, operands={name: replace(operand, shape=(length,)) for name, operand in program.operands.items()}
    )
