"""Draws the sizes at which a kernel that works in blocks goes wrong: one block, a block plus one, a ragged last block.

Such a kernel is slow, and its spec often rules out the small sizes that the usual size classes favour. So it gets a
schedule of its own, in which the cheapest and most telling programs come first.
"""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from numpy.random import Generator

from difftest.spec import shapes
from difftest.spec.schema import OpSpec

USUAL_BLOCKS = (128, 64, 256, 32, 512)
"""The block sizes to aim at where a spec names none, the commonest first."""

_BLOCK_ATTR = re.compile("block|tile|chunk", re.IGNORECASE)
_LEAST_BLOCK, _LONG, _LONGEST = 8, 512, 2048
_LEAST_OF_A_LONG_AXIS, _MOST_OF_A_SHORT_AXIS, _LEAST_LISTED = 32, 127, 256


def _next_multiple(size: int, block: int) -> int:
    return max(-(-size // block), 1) * block


def one_block(rng: Generator, block: int, low: int) -> int:
    """Returns the fewest whole blocks that the spec allows."""
    return _next_multiple(low, block)


def one_more(rng: Generator, block: int, low: int) -> int:
    return _next_multiple(low - 1, block) + 1


def one_less(rng: Generator, block: int, low: int) -> int:
    return _next_multiple(low + 1, block) - 1


def ragged(rng: Generator, block: int, low: int) -> int:
    return _next_multiple(low - block // 4, block) + int(rng.integers(block // 4, block - 1))


def several_blocks(rng: Generator, block: int, low: int) -> int:
    """Returns an odd number of blocks, which a kernel with blocks of twice the size finds ragged."""
    return (max(_next_multiple(low, block) // block, 3) | 1) * block


def longest(rng: Generator, block: int, low: int) -> int:
    return _next_multiple(max(_LONGEST, low), block)


def shortest(rng: Generator, block: int, low: int) -> int:
    return low


class BlockClass(NamedTuple):
    """One way of drawing the sizes of a kernel."""

    size: Callable[[Generator, int, int], int]
    """Returns the size of a long axis, given a block's size and the least that the spec allows."""
    room: int
    """How many elements the short axes, such as the batch and the heads, may have between them."""
    usual_block: int = USUAL_BLOCKS[0]


SCHEDULE = (
    *(BlockClass(one_more, 4), BlockClass(one_block, 8), BlockClass(longest, 1), BlockClass(ragged, 4)),
    *(BlockClass(several_blocks, 1), BlockClass(one_less, 1), BlockClass(shortest, 1), BlockClass(one_more, 1, 512)),
    *(BlockClass(several_blocks, 4, 64), BlockClass(one_more, 3, 256), BlockClass(several_blocks, 6, 32)),
    *(BlockClass(ragged, 2, 256), BlockClass(one_more, 6, 64), BlockClass(several_blocks, 1, 256)),
    *(BlockClass(one_less, 8, 32), BlockClass(ragged, 1, 512)),
)
CHEAP = range(4, 7)
"""The places in the schedule of the programs that have the fewest elements."""


def block_attrs(spec: OpSpec) -> list[str]:
    """Returns the attrs that name a block's size, as `block_q: {choice: [64, 128]}` does."""
    return [
        name
        for name, attr in spec.attrs.items()
        if _BLOCK_ATTR.search(name) and not attr.per and any(map(is_a_block, attr.choice or ()))
    ]


def is_a_block(value: Any) -> bool:
    return type(value) is int and value >= _LEAST_BLOCK


def factors(spec: OpSpec, attrs: Mapping[str, Any]) -> dict[str, int]:
    """Returns the elements that each step of a dim adds to an axis, which is 128 for the dim of "128*n"."""
    found = dict.fromkeys(set(shapes.all_dims(spec)) - shapes.variadics(spec), 1)
    for term in (term for terms in shapes.terms_by_input(spec).values() for term in terms):
        for name in found.keys() & term.names if re.fullmatch(r"\w+\*\w+", term.text) else ():
            other = next((word for word in term.text.split("*") if word != name), "")
            factor = int(other) if other.isdigit() else attrs.get(other)
            found[name] = max(found[name], factor) if type(factor) is int else found[name]
    return found


def sharers(spec: OpSpec, text: str) -> int:
    """Returns how many inputs have a dim. A kernel most likely sums over the one that most of them share."""
    return sum(
        any(text in (term.text, *term.names) for term in terms) for terms in shapes.terms_by_input(spec).values()
    )


def _numeric_bounds(spec: OpSpec) -> dict[str, tuple[float, float | None]]:
    """Returns the least and the greatest length that each dim gives an axis, as far as the spec says in numbers."""
    attrs = {name: max(filter(is_a_block, spec.attrs[name].choice or ())) for name in block_attrs(spec)}
    dims, steps = shapes.all_dims(spec), factors(spec, attrs)

    def length(bound: Any, name: str) -> Any:
        return bound * steps[name] if isinstance(bound, int | float) else None

    return {
        name: (length(dim.min, name) or steps[name], length(dim.max, name))
        for name, dim in dims.items()
        if name in steps
    }


def long_dims(spec: OpSpec) -> tuple[str, ...]:
    """Returns the dims that a kernel is likely to cut into blocks, or none if the spec doesn't look like a kernel's.

    It does if it names a block, rules out short sizes, or lets a dim grow long in an input of three axes or more.
    """
    bounds = _numeric_bounds(spec)
    rank = max((len(terms) for terms in shapes.terms_by_input(spec).values()), default=0)
    long = [
        name
        for name, (low, high) in bounds.items()
        if (high or math.inf) > max(low, _MOST_OF_A_SHORT_AXIS) and (high or low >= _LEAST_OF_A_LONG_AXIS)
    ]
    if block_attrs(spec):
        return tuple(long or (name for name, (_, high) in bounds.items() if high is None))
    is_kernel = any(
        low >= _LEAST_OF_A_LONG_AXIS or (rank >= 3 and (high or 0) >= _LONG)
        for low, high in map(bounds.__getitem__, long)
    )
    return tuple(long) if is_kernel else _listed_long_axes(spec, bounds)


def _listed_long_axes(spec: OpSpec, bounds: Mapping[str, tuple[float, float | None]]) -> tuple[str, ...]:
    """Returns the terms that give a long axis of such an input one size, or one of a few. Only its values can vary."""

    def length(text: str) -> float:
        if text in spec.attrs:
            return int(max(filter(is_a_block, spec.attrs[text].choice or ()), default=0))
        return bounds[text][0] if text in bounds else int(text) if text.isdigit() else 0

    terms = (term for terms in shapes.terms_by_input(spec).values() if len(terms) >= 3 for term in terms)
    return tuple(dict.fromkeys(term.text for term in terms if length(term.text) >= _LEAST_LISTED))
