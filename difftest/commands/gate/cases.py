"""Chooses the gate's cases for a target: every size class, value class and attr choice at least once.

They are programs and draws of the target's ordinary stream, so a failing one is made again and shrunk like any other.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from difftest import dtypes
from difftest.generate import floats, integers, sizes
from difftest.generate.stream import Stream
from difftest.program.modes.sharded import FURTHER_AXES
from difftest.program.program import Program
from difftest.records import Limits
from difftest.spec.schema import OpSpec

SEED = 0

_ValueClass: TypeAlias = Callable[..., Any]
_Feature: TypeAlias = tuple[str, str]
"""A choice that a program has made: the name of an attr or a setting, and its value."""

_CANDIDATES = 4
_MOST_WORK = 2**17
_TRIES_FOR_A_CHOICE = 64
_TURNS = len(floats.CLASSES) * len(integers.CLASSES)


class Values(NamedTuple):
    """The value classes of one case, for its float inputs and for its integer inputs."""

    of_floats: _ValueClass
    of_integers: _ValueClass


_ORDINARY = Values(floats.ordinary, integers.uniform)
_EXACT_SUMS = Values(floats.small_integers, integers.small)
_ONE_SPECIAL = Values(floats.one_special, integers.one_different)
_SPECIALS = Values(floats.specials, integers.limits)
_WIDE = Values(floats.log_uniform, integers.log_uniform)
_RAMP = Values(floats.ramp, integers.ramp)
_ONE_SIGN = Values(floats.one_sign, integers.powers_of_two)
_TIES = Values(floats.ties, integers.ties)
_EVERY_CLASS = tuple(
    itertools.starmap(Values, zip(dict.fromkeys(floats.CLASSES), itertools.cycle(integers.CLASSES), strict=False))
)

_VALUES_BY_SIZE = {
    "scalar": (_ORDINARY, _EXACT_SUMS, _SPECIALS, _ONE_SPECIAL),
    "empty": (_ORDINARY,),
    "small": (_ORDINARY, _EXACT_SUMS, _SPECIALS, _ONE_SPECIAL, _WIDE, _TIES),
    "medium": _EVERY_CLASS,
    "edge": (_ORDINARY, _EXACT_SUMS, _ONE_SPECIAL),
    "many_axes": (_ORDINARY, _RAMP),
    "long": (_ORDINARY, _EXACT_SUMS, _ONE_SPECIAL, _ONE_SIGN),
    "tile": (_ORDINARY, _EXACT_SUMS),
    "large": (_ONE_SPECIAL, _EXACT_SUMS),
}
"""The cases of each size class, the cheapest first. Large cases are few, since they cost more than their compile."""
_VALUES_FOR_A_CHOICE = (_ORDINARY, _EXACT_SUMS, _SPECIALS, _WIDE)
_TOO_SMALL_FOR_A_CHOICE = ("scalar", "empty")


@dataclass(frozen=True)
class ChosenProgram:
    """A program that the gate runs, with the draws to run it on."""

    name: str
    """The program's size class, with a number if the class has several programs."""
    index: int
    program: Program
    draws: dict[str, int]
    """The number of each draw by the name of its case, such as "medium/specials"."""


def stream_of(spec: OpSpec, dtype: str, mode: str, limits: Limits) -> Stream:
    """Returns a target's stream. A gate file names its cases, so these are the same from one release to the next."""
    return Stream(spec, dtype, mode, SEED, limits, aims_at_blocks=False, held=(FURTHER_AXES,))


def choose(stream: Stream) -> list[ChosenProgram]:
    """Returns the gate's programs for a target. Raises SpecError, or NotApplicableError if the mode applies to none."""
    chosen: list[ChosenProgram] = []
    covered: set[_Feature] = set()
    for size_class, values in _VALUES_BY_SIZE.items():
        index, program = _best_of(stream, size_class, covered)
        if size_class not in _TOO_SMALL_FOR_A_CHOICE:
            covered |= _features(program)
        # An op of fixed shapes has one program for several size classes, and each class would repeat its cases.
        if size_class == "medium" or all(program != earlier.program for earlier in chosen):
            chosen.append(_with_draws(size_class, index, program, values))
    for number, (index, program) in enumerate(_for_other_choices(stream, covered), 2):
        chosen.append(_with_draws(f"{_size_class_of(index)}{number}", index, program, _VALUES_FOR_A_CHOICE))
    return chosen


def chosen_again(stream: Stream, indexes: Mapping[str, int]) -> list[ChosenProgram]:
    """Returns what `choose` did, from the index of each program by its name. That spares building the others."""
    return [
        _with_draws(name, index, stream.program(index), _VALUES_BY_SIZE.get(name, _VALUES_FOR_A_CHOICE))
        for name, index in indexes.items()
    ]


def _size_class_of(index: int) -> str:
    return sizes.SCHEDULE[index % len(sizes.SCHEDULE)].name


def _best_of(stream: Stream, size_class: str, covered: set[_Feature]) -> tuple[int, Program]:
    """Returns the affordable program of a size class that makes the most choices that are not covered yet."""
    slot = sizes.SCHEDULE.index(sizes.MOST_TELLING[size_class])
    indexes = (slot + turn * len(sizes.SCHEDULE) for turn in range(_CANDIDATES))
    candidates = [(index, stream.program(index)) for index in indexes]
    return min(candidates, key=lambda pair: (max(pair[1].work, _MOST_WORK), -len(_features(pair[1]) - covered)))


def _for_other_choices(stream: Stream, covered: set[_Feature]) -> Iterator[tuple[int, Program]]:
    """Yields further programs until each attr has taken each of its choices."""
    counts = {name: len(set(map(repr, attr.choice or attr.dtype or ()))) for name, attr in stream.spec.attrs.items()}
    first = _CANDIDATES * len(sizes.SCHEDULE)
    for index in range(first, first + _TRIES_FOR_A_CHOICE * max(counts.values(), default=0)):
        lacking = {name for name, count in counts.items() if sum(attr == name for attr, _ in covered) < count}
        if not lacking:
            return
        if _size_class_of(index) in ("small", "medium", "edge"):
            program = stream.program(index)
            if any(name in lacking for name, _ in _features(program) - covered):
                covered |= _features(program)
                yield index, program


def _features(program: Program) -> set[_Feature]:
    features = {(name, repr(value)) for name, value in program.settings.items()}
    for name, value in program.attrs.items():
        attr = program.spec.attrs[name]
        for item in value if attr.per else [value]:
            if attr.choice or attr.dtype or attr.axis:
                features.add((name, repr(item)))
            else:
                features.add((name, "negative" if item < 0 else "positive" if item else "zero"))
    shapes = [operand.shape for operand in program.operands.values()]
    for (name, operand), other in itertools.product(program.operands.items(), shapes):
        if "#" in operand.entry.shape and operand.shape != other:
            features.add((f"{name}.broadcasts", str(1 in operand.shape or len(operand.shape) < len(other))))
    return features


def _with_draws(name: str, index: int, program: Program, wanted: tuple[Values, ...]) -> ChosenProgram:
    has_floats = any(dtypes.is_inexact(operand.dtype) for operand in program.operands.values())
    draws: dict[str, int] = {}
    for values in wanted:
        draw = min((turn - Stream.turn_of(index, 0)) % _TURNS for turn in _turns_of(values))
        draws.setdefault(f"{name}/{(values.of_floats if has_floats else values.of_integers).__name__}", draw)
    return ChosenProgram(name, index, program, draws)


@cache
def _turns_of(values: Values) -> list[int]:
    classes = zip(range(_TURNS), itertools.cycle(floats.CLASSES), itertools.cycle(integers.CLASSES), strict=False)
    return [turn for turn, *pair in classes if Values(*pair) == values]
