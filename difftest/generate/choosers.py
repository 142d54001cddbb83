"""Draws the choices that make a program at random: its ranks, sizes and attrs."""

import math
from collections.abc import Sequence
from typing import Any, Protocol

from numpy.random import Generator

from difftest.generate import block_sizes, sizes
from difftest.program.program import Axis
from difftest.spec import shapes
from difftest.spec.schema import OpSpec


class Seeded(Protocol):
    """A spec with a seed, as a stream has."""

    @property
    def spec(self) -> OpSpec: ...

    @property
    def held(self) -> tuple[str, ...]: ...

    def rng(self, *purpose: object) -> Generator: ...


class RandomChooser:
    """A chooser that draws each choice at random, with shapes from one size class."""

    def __init__(self, stream: Seeded, index: int, attempt: int, size_class: sizes.SizeClass) -> None:
        self.stream = stream
        self.index = index
        self.rng = stream.rng("program", index, attempt)
        self.ranks = self._plan_ranks(size_class)
        self.sizes = self._plan_sizes(size_class)

    def _plan_ranks(self, size_class: sizes.SizeClass) -> dict[str, int]:
        spec = self.stream.spec
        ranks = dict.fromkeys(sorted(shapes.variadics(spec)), 0)
        wanted = int(self.rng.choice(size_class.ranks))
        planned: set[str] = set()
        for terms in shapes.terms_by_input(spec).values():
            fresh = [term.text for term in terms if term.text in ranks and term.text not in planned]
            taken = sum(ranks.get(term.text, 1) for term in terms)
            # Without the extra axis, "*batch m k" would seldom have a batch.
            spare = max(wanted - taken, int(wanted > 0 and taken > 1 and self.rng.random() < 0.6))
            for _ in range(spare if fresh else 0):
                ranks[fresh[self.rng.integers(len(fresh))]] += 1
            planned.update(fresh)
        for name, dim in spec.dims.items():
            if dim.rank and all(isinstance(bound, int) for bound in dim.rank):
                low, high = int(dim.rank[0]), min(int(dim.rank[1]), shapes.MAX_RANK)
                if not low <= ranks[name] <= high or name not in planned:
                    ranks[name] = high if ranks[name] > high else int(self.rng.integers(min(low, high), high + 1))
        return ranks

    def _plan_sizes(self, size_class: sizes.SizeClass) -> dict[Axis, int]:
        dims = shapes.all_dims(self.stream.spec)
        axes: list[Axis] = [
            (name, slot) for name in dims for slot in (range(self.ranks[name]) if name in self.ranks else [None])
        ]
        if not axes:
            return {}
        wishes = size_class.sizes(self.rng, len(axes))

        def priority(axis: Axis) -> float:
            """Ranks first the axes with room for a large size, and then named axes, which ops work along."""
            most = dims[axis[0]].max
            has_room = most is None or (not isinstance(most, str) and most >= min(wishes[0], 200))
            return self.rng.random() + 0.3 * (axis[1] is None) + 2 * has_room

        planned = dict(zip(sorted(axes, key=priority, reverse=True), wishes, strict=True))
        all_terms = shapes.terms_by_input(self.stream.spec).values()
        for axis, wish in planned.items():
            # A dim that is repeated, as in "n n", multiplies the number of elements.
            repeats = max(sum(term.text == axis[0] for term in terms) for terms in all_terms)
            if repeats > 1 and math.prod(wishes) * wish ** (repeats - 1) > 2**17:
                planned[axis] = round(wish ** (1 / repeats))
        return planned

    def rank(self, name: str, low: int, high: int) -> int:
        return min(max(self.ranks[name], low), high)

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        wish = self.sizes.get((name, slot))
        if wish is None:
            wish = int(self.rng.integers(1, 5))
        if wish < low:
            wish = low + wish if low > 2 else low
        if wish > high and low <= (edge := sizes.halved(wish, high)) <= high:
            return edge
        if wish > high:
            return high if self.rng.random() < 0.3 else int(self.rng.integers(max(low, high // 2), high + 1))
        return wish

    def integer(self, name: str, slot: int | None, low: int, high: int) -> int:
        if high - low > 3 and self.rng.random() < 0.3:
            return (low, high, min(max(0, low), high), min(max(1, low), high))[self.rng.integers(4)]
        return low + int.from_bytes(self.rng.bytes(16)) % (high - low + 1)

    def real(self, name: str, slot: int | None, low: float, high: float) -> float:
        low, high = (min(max(bound, -1e30), 1e30) for bound in (low, high))
        roll = self.rng.random()
        if roll < 0.2:
            return (low, high, min(max(0.0, low), high), min(max(1.0, low), high))[self.rng.integers(4)]
        if roll < 0.6 and low > 0:
            return min(max(math.exp(self.rng.uniform(math.log(low), math.log(high))), low), high)
        return float(self.rng.uniform(low, high))

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        """Picks an option. Any N programs from a multiple of N on cover all N options, in a shuffled order."""
        if name in self.stream.held:
            return options[0]
        cycle, position = divmod(self.index, len(options))
        return options[self.stream.rng("options", name, slot, cycle).permutation(len(options))[position]]

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        if not sizes or self.index == 0 or self.rng.random() < 0.65:
            return sizes
        dropped = int(self.rng.integers(droppable + 1)) if self.rng.random() < 0.5 else 0
        return {axis: 1 if self.rng.random() < 0.4 else sizes[axis] for axis in list(sizes)[dropped:]}


class BlockChooser(RandomChooser):
    """A chooser that sizes the `long` dims in blocks, and keeps the other dims short."""

    def __init__(self, stream: Seeded, index: int, attempt: int, long: Sequence[str]) -> None:
        super().__init__(stream, index, attempt, sizes.SizeClass(sizes.tiny, (1,)))
        spec, turn = stream.spec, index + attempt // 5
        self.block_class = block_sizes.SCHEDULE[turn % len(block_sizes.SCHEDULE)]
        # Dims are drawn before attrs, but which option a program takes is known already.
        attrs = {name: self.option(name, None, spec.attrs[name].choice or ()) for name in block_sizes.block_attrs(spec)}
        self.blocks = list(filter(block_sizes.is_a_block, attrs.values()))
        self.factors = block_sizes.factors(spec, attrs)
        # Up to three dims are long at once, as a matrix product's are, and only one is as long as can be.
        shuffled = [long[number] for number in self.rng.permutation(len(long))]
        is_first_round = index < len(block_sizes.SCHEDULE)
        self.long = sorted(shuffled, key=lambda name: -block_sizes.sharers(spec, name) if is_first_round else 0)[:3]
        room, short = self.block_class.room, [axis for axis in self.sizes if axis[0] not in self.long]
        # The last dims come first, since heads and groups go wrong more often than the batch before them.
        every = [axis for name in reversed(shapes.all_dims(spec)) for axis in short if axis[0] == name]
        for axis in every if index == 0 else (every[number] for number in self.rng.permutation(len(every))):
            self.sizes[axis] = 3 if room % 3 == 0 else min(room, 2)
            room //= self.sizes[axis]

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        if name not in self.long:
            return min(max(self.sizes.get((name, slot), 1), low), high)
        size_of, factor = self.block_class.size, self.factors[name]
        if size_of is block_sizes.longest and name != self.long[0]:
            size_of = block_sizes.one_block
        usual = self.block_class.usual_block
        block = int(self.rng.choice(self.blocks)) if self.blocks and usual == block_sizes.USUAL_BLOCKS[0] else usual
        # Where the spec has no room for that size, a smaller block may have it.
        while (size := -(-size_of(self.rng, block, low * factor) // factor)) > high and block >= 16:
            block //= 2
        return min(max(size, low), high)
