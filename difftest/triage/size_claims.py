"""Says for which sizes a defect shows. A claim is made only after cases on both sides of it have been run."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator

from difftest.errors import SpecError
from difftest.generate import block_sizes
from difftest.program.program import Axis, Case, Program
from difftest.triage.shrink import shapes
from difftest.triage.shrink.search import Search

_LEAST_WORTH_A_CLAIM = 5
_LEAST_BLOCK = 4


class _UndecidedError(Exception):
    """A size could not be tried, or gave neither the defect nor a pass."""


class _Probes:
    """Tries a shrunk case at other sizes of one axis."""

    def __init__(self, search: Search, axis: Axis, redraw: Callable[[Program], Case] | None) -> None:
        self.search, self.axis, self.redraw = search, axis, redraw
        self.size = shapes.size_of(search.program, axis)
        self._results = {self.size: True}

    def _program(self, size: int) -> Program | None:
        name, slot = self.axis
        program = self.search.rebuilt({name: shapes.with_slot(self.search.program.dims[name], slot, size)})
        return program if program and shapes.size_of(program, self.axis) == size else None

    def allows(self, size: int) -> bool:
        return size > 0 and self._program(size) is not None

    def fails(self, size: int) -> bool:
        """Whether the defect shows at a size, on the shrunk values or on ones drawn as the failing case's were."""
        if size not in self._results:
            self._results[size] = any(map(self._fails, self._cases(size)))
        return self._results[size]

    def _cases(self, size: int) -> Iterator[Case]:
        if (program := self._program(size)) is None:
            raise _UndecidedError
        yield self.redraw(program) if self.redraw else shapes.carried_over(self.search, program)
        # What had to be a certain value in the shrunk case may have had to be last, too.
        yield shapes.carried_over(self.search, program, from_the_end=True)

    def _fails(self, case: Case) -> bool:
        if time.monotonic() > self.search.deadline or (fails := self.search.shows_it(case)) is None:
            raise _UndecidedError
        return fails


def describe(search: Search, redraw: Callable[[Program], Case] | None, *, is_minimal: bool) -> str:
    """Returns what has been shown about the sizes that a shrunk case's defect needs. `redraw` draws like values."""
    claims = []
    for name, size in search.program.dims.items():
        if isinstance(size, int):
            claims.append(_about_an_axis(search, (name, None), name, redraw))
        elif size and not name.startswith("_"):
            claims.append(_about_a_variadic(search, name, size, redraw, is_minimal=is_minimal))
    return " and ".join(filter(None, claims))


def _about_a_variadic(
    search: Search, name: str, sizes: tuple[int, ...], redraw: Callable[[Program], Case] | None, *, is_minimal: bool
) -> str:
    subject = f"the size of *{name}" if len(sizes) == 1 else f"the longest axis of *{name}"
    claims = [_about_an_axis(search, (name, sizes.index(max(sizes))), subject, redraw)]
    if len(sizes) == 1 and claims == [f"{subject} >= {sizes[0]}"]:
        return f"*{name} of {sizes[0]:,} elements or more"
    # Shrinking has tried fewer axes, unless the spec allows no fewer.
    if is_minimal and len(sizes) > 2 and (fewer := search.rebuilt({name: sizes[1:]})) and fewer.dims[name] == sizes[1:]:
        more = search.rebuilt({name: (1, *sizes)})
        with contextlib.suppress(SpecError):
            is_shown = more and more.dims[name] != sizes and search.shows_it(shapes.carried_over(search, more))
            claims.insert(0, f"*{name} of rank {len(sizes)}{' or more' if is_shown else ''}")
    return " and ".join(filter(None, claims))


def _about_an_axis(search: Search, axis: Axis, subject: str, redraw: Callable[[Program], Case] | None) -> str:
    probes = _Probes(search, axis, redraw)
    factor = block_sizes.factors(search.program.spec, search.program.attrs).get(axis[0], 1)
    with contextlib.suppress(_UndecidedError, SpecError):
        if probes.size * factor >= _LEAST_WORTH_A_CLAIM and probes.size > 1:
            return _claim(probes, subject, factor)
    return ""


def _claim(probes: _Probes, subject: str, factor: int) -> str:
    """Raises _UndecidedError."""
    size = probes.size
    # A multiple of this block is one of every smaller block too, so it is the likeliest larger size to pass.
    blocks = (2**power for power in reversed(range(max(size - 1, 128 // factor - 1, 1).bit_length() + 1)))
    block = next((block for block in blocks if size % block and probes.allows(_above(size, block))), None)
    if block is None or probes.fails(whole := _above(size, block)):
        larger = [each for each in (size + 1, size + size // 3 + 1) if probes.allows(each)]
        is_least = probes.allows(size - 1) and not probes.fails(size - 1)
        return f"{subject} >= {size}" if is_least and larger and all(map(probes.fails, larger)) else ""
    # Halves the block for as long as a size that is only a multiple of the half passes too.
    while block > 1 and size % (half := block // 2) and not probes.fails(_beside(probes, whole, half)):
        block = half
    ragged = _beside(probes, whole, max(block // 2 - 1, 1))
    other = _beside(probes, whole, block)
    if block * factor < _LEAST_BLOCK or not probes.fails(ragged) or probes.fails(other):
        return ""
    claim = f"{subject} is not a multiple of {block}"
    smaller = (size - 1) // block * block - 1
    has_a_floor = size > block and probes.allows(smaller) and not probes.fails(smaller)
    return f"{subject} is over {smaller + 1} and not a multiple of {block}" if has_a_floor else claim


def _above(size: int, block: int) -> int:
    return math.ceil((size + 1) / block) * block


def _beside(probes: _Probes, size: int, distance: int) -> int:
    """Returns a size that is some way from `size`: below it if that is not below the failing size, and else above."""
    below, above = size - distance, size + distance
    return below if probes.allows(below) and (below >= probes.size - 1 or not probes.allows(above)) else above
