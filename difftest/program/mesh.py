"""A mesh of devices, and the ways in which an array is split over one."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from difftest.dtypes import Shape
from difftest.spec.schema import OpSpec

Box: TypeAlias = tuple[tuple[int, int], ...]
"""A half-open range of indexes for each axis of an array."""


@dataclass(frozen=True)
class Mesh:
    """Devices in a grid whose axes have names. They are numbered in row-major order."""

    axes: tuple[tuple[str, int], ...]
    is_explicit: bool = False
    """Whether a sharding is part of a value's type in JAX. Otherwise the compiler chooses any that is not stated."""
    devices: tuple[int, ...] = ()
    """The place in `jax.devices()` of each device. If this is empty, they are the first ones in order."""

    @classmethod
    def of(cls, spec: OpSpec) -> "Mesh | None":
        return cls(tuple(spec.mesh.axes.items()), spec.mesh.explicit, spec.mesh.devices) if spec.mesh else None

    @property
    def sizes(self) -> dict[str, int]:
        return dict(self.axes)

    @property
    def size(self) -> int:
        return self.parts(self.sizes)

    @property
    def places(self) -> tuple[int, ...]:
        return self.devices or tuple(range(self.size))

    def parts(self, names: Iterable[str]) -> int:
        """Returns the number of parts into which these axes split an array's axis."""
        return math.prod(self.sizes[name] for name in names)

    def coordinates(self) -> list[dict[str, int]]:
        """Returns the place of each device along each axis."""
        places = itertools.product(*map(range, self.sizes.values()))
        return [dict(zip(self.sizes, place, strict=True)) for place in places]

    def indexes(self, names: Sequence[str]) -> list[int]:
        """Returns the index of each device along some axes taken together, of which the first counts most."""
        weights = {name: self.parts(names[number + 1 :]) for number, name in enumerate(names)}
        return [sum(place[name] * weights[name] for name in names) for place in self.coordinates()]

    def groups(self, names: Sequence[str]) -> tuple[tuple[int, ...], ...]:
        """Returns the sets of devices that differ only along some axes, each in the order of its indexes along them."""
        ranks = self.indexes([*(name for name in self.sizes if name not in names), *names])
        ordered, length = sorted(range(self.size), key=ranks.__getitem__), self.parts(names)
        return tuple(tuple(ordered[start : start + length]) for start in range(0, self.size, length))


@dataclass(frozen=True)
class Sharding:
    """How an array is split over a mesh. It is replicated along the axes of the mesh that are not named."""

    mesh: Mesh
    axes: tuple[tuple[str, ...] | None, ...]
    """For each axis of the array, the axes of the mesh that split it. None leaves that to the compiler."""
    unreduced: tuple[str, ...] = ()
    """The axes of the mesh along which the devices hold terms whose sum is the array."""

    @property
    def names(self) -> tuple[str, ...]:
        return *(name for names in self.axes for name in names or ()), *self.unreduced

    def divides(self, shape: Shape) -> bool:
        return not any(size % self.mesh.parts(names or ()) for size, names in zip(shape, self.axes, strict=False))

    def without(self, name: str) -> "Sharding":
        """Returns the sharding that is replicated along one more axis of the mesh."""

        def kept(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for each in names if each != name)

        return replace(self, axes=tuple(each and kept(each) for each in self.axes), unreduced=kept(self.unreduced))

    def fitted(self, old: Shape, new: Shape) -> "Sharding":
        """Returns the nearest sharding for an array whose shape has changed. Whole and short axes go first."""
        axes = [*self.axes, *[()] * len(new)][: max(len(old), len(new))]
        by_worth = sorted(range(len(axes)), key=lambda axis: (bool(axes[axis]), old[axis:][:1]))
        axes = [axes[axis] for axis in sorted(by_worth[len(axes) - len(new) :])]
        if self.mesh.is_explicit:  # JAX has no type for uneven shards.
            axes = [() if size % self.mesh.parts(names or ()) else names for size, names in zip(new, axes, strict=True)]
        return replace(self, axes=tuple(axes))

    def boxes(self, shape: Shape) -> list[Box]:
        """Returns the part of an array that each device holds. Of uneven shards the last are short, or empty."""
        ranges = []
        for size, names in zip(shape, (*self.axes, *[()] * len(shape)), strict=False):
            step = -(-size // self.mesh.parts(names or ()))
            ranges.append([(min(n * step, size), min((n + 1) * step, size)) for n in self.mesh.indexes(names or ())])
        return [tuple(along[device] for along in ranges) for device in range(self.mesh.size)]
