"""Reads just enough of the catalog's specs to find one by a name, which takes a third of the time to load them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from difftest.spec import files, inherit
from difftest.spec.schema import OpSpec, as_names


class Outline(NamedTuple):
    """The names by which an op can be asked for."""

    op: str
    aliases: tuple[str, ...]
    jax: str
    """The expression under test."""
    inputs: int
    path: Path

    @classmethod
    def of(cls, spec: OpSpec) -> Self:
        return cls(spec.op, spec.aliases, spec.impl.jax, len(spec.inputs), spec.path)


@cache
def in_catalog(op: str) -> Outline:
    data = inherit.read_with_parents(path := files.catalog_by_stem()[op]).data
    aliases = tuple(as_names(data.get("aliases", [])))
    return Outline(op, aliases, str(data["impl"]["jax"]), len(data["inputs"]), path)


def catalog() -> list[Outline]:
    return list(map(in_catalog, files.catalog_by_stem()))
