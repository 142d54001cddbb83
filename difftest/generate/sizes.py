"""Size classes. Each returns the sizes that it wishes for `count` axes, the most important first."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

EDGES = tuple(2**power + step for power in range(3, 9) for step in (-1, 0, 1))
"""The sizes at and next to common vector widths and tile sizes."""


def _log_uniform(rng: Generator, low: float, high: float) -> int:
    return round(math.exp(rng.uniform(math.log(low), math.log(high))))


def _short(rng: Generator, count: int, most: int = 3) -> list[int]:
    """Returns the sizes of short axes, with no more than a few dozen elements between them."""
    return [int(rng.integers(1, (most if index < 3 else 1) + 1)) for index in range(count)]


def _factors_of(rng: Generator, total: float, count: int, evenness: float) -> list[int]:
    """Returns `count` sizes whose product is close to `total`."""
    sizes = []
    for share in np.sort(rng.dirichlet([evenness] * count))[:-1]:
        sizes.append(max(1, round(total**share)))
    return [max(1, int(total / math.prod(sizes))), *sizes[::-1]]


def single(rng: Generator, count: int) -> list[int]:
    return [1] * count


def tiny(rng: Generator, count: int) -> list[int]:
    return [2, *_short(rng, count - 1, 2)]


def empty(rng: Generator, count: int) -> list[int]:
    return [0, *(int(size) for size in rng.choice([0, 1, 2, 3, 5], count - 1))]


def small(rng: Generator, count: int) -> list[int]:
    return [int(rng.integers(3, 13)), *_short(rng, count - 1, 7)]


def medium(rng: Generator, count: int) -> list[int]:
    return [max(size, 2) for size in _factors_of(rng, _log_uniform(rng, 300, 3000), count, 5)]


def one_edge(rng: Generator, count: int) -> list[int]:
    return [int(rng.choice(EDGES)), *_short(rng, count - 1)]


def tiles(rng: Generator, count: int, step: int) -> list[int]:
    """Returns sizes that are each `step` past a power of two, and so past a multiple of every smaller width too."""
    sizes: list[int] = []
    for index in range(count):
        room = 2 ** min(7 + 4 * count, 19) / math.prod(sizes)
        power = min(int(math.log2(max(room, 1)) / (count - index) + rng.random()), int(rng.integers(7, 9)))
        sizes.append(max(2**power + step, 1))
    return sizes


def halved(size: int, most: int) -> int:
    """Lowers a size next to a power of two to the same neighbour of a smaller power, so that it is at most `most`."""
    power = round(math.log2(size))
    step = size - 2**power
    while abs(step) <= 1 and power > 2 and 2**power + step > most:
        power -= 1
    return int(2**power + step)


def long_axis(rng: Generator, count: int) -> list[int]:
    near_a_power = 2 ** int(rng.integers(9, 13)) + int(rng.integers(-1, 2))
    return [near_a_power if rng.random() < 0.3 else _log_uniform(rng, 258, 4500), *_short(rng, count - 1)]


def large(rng: Generator, count: int) -> list[int]:
    """Returns sizes past those at which threads and library kernels take over."""
    return _factors_of(rng, _log_uniform(rng, 2**12, 2**16), count, 0.7)


def blocky(rng: Generator, count: int) -> list[int]:
    """Returns sizes at which every axis spans several tiles."""
    power = min(12 + 2 * count, 19)
    return _factors_of(rng, _log_uniform(rng, 2 ** (power - 2), 2**power), count, 30)


def huge(rng: Generator, count: int) -> list[int]:
    total = 2 ** (16 + 4 * rng.random() ** 2)
    if rng.random() < 0.5:
        return _factors_of(rng, total, count, 2)
    rest = _short(rng, count - 1, 4)
    return [int(total / math.prod(rest)), *rest]


def many_axes(rng: Generator, count: int) -> list[int]:
    """Returns short sizes, some of them 1, that make up to thousands of elements."""
    sizes = [int(rng.choice([3, 4, 8, 16]))]
    for index in range(1, count):
        fits = index != 1 and math.prod(sizes) <= 2048
        sizes.append(int(rng.choice([1, 2, 2, 3, 4, 8, 8])) if fits else 1)
    return sizes


def past_a_large_tile(rng: Generator, count: int) -> list[int]:
    """Returns one long axis that leaves a single element over for the last tile or thread."""
    return [2 ** int(rng.integers(9, 17)) + 1, *_short(rng, count - 1, 4)]


def large_with_many_axes(rng: Generator, count: int) -> list[int]:
    """Returns short sizes, some of them 1, with the first lengthened until a library kernel takes over."""
    first, *rest = many_axes(rng, count)
    return [max(first, math.ceil(2**12 / math.prod(rest)) + int(rng.integers(2))), *rest]


@dataclass(frozen=True)
class SizeClass:
    """One way of drawing shapes within a size class."""

    sizes: Callable[[Generator, int], list[int]]
    ranks: tuple[int, ...]
    """The ranks to choose from for an input with a variadic."""
    name: str = ""


SCHEDULE = (
    SizeClass(medium, (1, 2, 2, 3), "medium"),
    SizeClass(one_edge, (1, 2, 3), "edge"),
    SizeClass(tiny, (1, 2, 3), "small"),
    SizeClass(long_axis, (1, 1, 2), "long"),
    SizeClass(empty, (1, 2, 3), "empty"),
    SizeClass(large, (1, 2, 3), "large"),
    SizeClass(single, (0,), "scalar"),
    SizeClass(many_axes, (7, 8), "many_axes"),
    SizeClass(small, (2, 3, 4), "small"),
    SizeClass(partial(tiles, step=1), (1, 2, 2), "tile"),
    SizeClass(partial(tiles, step=-1), (1, 1, 2), "tile"),
    SizeClass(huge, (1, 2, 2), "large"),
    SizeClass(medium, (3, 4, 5), "medium"),
    SizeClass(long_axis, (1, 2), "long"),
    SizeClass(blocky, (2, 2, 3), "large"),
    SizeClass(partial(tiles, step=0), (1, 2, 2), "tile"),
)
"""The order of the size classes. Program i takes entry i, so that no seed misses one. The first is never empty."""

MOST_TELLING = {SCHEDULE[slot].name: SCHEDULE[slot] for slot in (6, 4, 8, 0, 1, 7, 13, 9, 11)}
"""For each size class, the entry to take where there is time for only one."""
