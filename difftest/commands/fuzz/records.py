"""The records of a fuzzing run."""

from typing import Any, Literal, TypeAlias

from pydantic import Field

from difftest.records import GraphCause, Record, UnitDone


class RecipeStep(Record):
    """One node of a graph that is to be built. What it leaves open, or what doesn't fit, is drawn at random."""

    op: str
    """An op, several with "|" between them, or "*" for any."""
    name: str
    arguments: tuple[str, ...] = ()
    """For each input of the op: an earlier step's name, a constant such as "c0", or else the name of an operand."""
    dims: dict[str, Any] = Field(default_factory=dict)
    attrs: dict[str, Any] = Field(default_factory=dict)
    within: Literal["", "cond", "loop", "scan"] = ""


Recipe: TypeAlias = tuple[RecipeStep, ...]


class GraphRecord(Record):
    """The ops of a graph that was run, and how they are connected."""

    ops: tuple[str, ...]
    pairs: tuple[tuple[str, str], ...]
    """Each op, paired with an op that uses its result."""
    features: tuple[str, ...] = ()
    """What the compiler did with the graph, as far as the corpus had no shorter graph that shows it."""
    recipe: Recipe = ()
    """How to build the graph again, if it has such features."""


class GraphDone(UnitDone):
    """The record of a graph with its draws, or of a baseline's witness for a graph."""

    graph: GraphRecord | None = None
    causes: tuple[GraphCause, ...] = ()
    """Why the graph failed."""


class Drafted(Record):
    """One turn of graphs has been drawn. Later turns are steered by it, so a resumed run needs this."""

    event: Literal["drafted"] = "drafted"
    turn: int
    graphs: tuple[int, ...]
    """The numbers of the graphs."""
    tries: tuple[tuple[int, int, float], ...]
    """What the turn added to the steering's table, as rows, columns and amounts."""
