"""Writes a graph as a recipe, and makes other recipes from one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from numpy.random import Generator

from difftest.commands.fuzz import wrapping
from difftest.commands.fuzz.records import Recipe, RecipeStep
from difftest.generate.stored import choices_to_json, from_json
from difftest.program.chooser import Chooser
from difftest.program.program import Axis, Node, Program

ANY_OP = "*"
_MOST_STEPS_KEPT = 5


def recipe_of(graph: Program) -> Recipe:
    return tuple(map(_step_of, graph.nodes))


def _step_of(node: Node) -> RecipeStep:
    op = wrapping.op_within(node)
    return RecipeStep(
        op=op.op.name,
        name=node.name,
        arguments=wrapping.operands_of(node),
        dims=choices_to_json(op.dims, op.dtype),
        attrs=choices_to_json(op.attrs, op.dtype),
        within=wrapping.kind_of(node),
    )


def _changed(recipe: Recipe, place: int, **changes: Any) -> Recipe:
    return *recipe[:place], recipe[place].model_copy(update=changes), *recipe[place + 1 :]


def _other_shapes(recipe: Recipe, place: int) -> Recipe:
    return tuple(step.model_copy(update={"dims": {}, "attrs": {}}) for step in recipe)


def _other_attrs(recipe: Recipe, place: int) -> Recipe:
    return _changed(recipe, place, attrs={})


def _other_op(recipe: Recipe, place: int) -> Recipe:
    return _changed(recipe, place, op=ANY_OP, attrs={})


def _one_more_op(recipe: Recipe, place: int) -> Recipe:
    """Puts an op between a step and its users."""
    name = recipe[place].name
    before = _changed(recipe, place, name=f"{name}'")
    return *before[: place + 1], RecipeStep(op=ANY_OP, name=name, arguments=(f"{name}'",)), *recipe[place + 1 :]


_MUTATIONS: tuple[Callable[[Recipe, int], Recipe], ...] = (
    *(_other_shapes, _other_shapes, _other_shapes),
    *(_other_attrs, _other_op, _one_more_op),
)


def mutated(recipe: Recipe, rng: Generator) -> Recipe:
    """Returns a few steps of a recipe, with one or two changes."""
    start = int(rng.integers(max(len(recipe) - _MOST_STEPS_KEPT, 0) + 1))
    recipe = recipe[start : start + _MOST_STEPS_KEPT]
    for _ in range(rng.integers(1, 3)):
        recipe = _MUTATIONS[rng.integers(len(_MUTATIONS))](recipe, int(rng.integers(len(recipe))))
    return recipe


@dataclass(frozen=True)
class Guided:
    """A chooser that takes a step's own choice where the spec allows it, and else defers to `inner`."""

    inner: Chooser
    choices: Mapping[str, Any]

    def _given(self, name: str, slot: int | None) -> Any:
        value = from_json(self.choices.get(name))
        return value if slot is None else value[slot] if isinstance(value, tuple) and slot < len(value) else None

    def rank(self, name: str, low: int, high: int) -> int:
        given = self._given(name, None)
        return (
            len(given) if isinstance(given, tuple) and low <= len(given) <= high else self.inner.rank(name, low, high)
        )

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        given = self._given(name, slot)
        return given if type(given) is int and low <= given <= high else self.inner.size(name, slot, low, high)

    def integer(self, name: str, slot: int | None, low: int, high: int) -> Any:
        given = self._given(name, slot)
        return given if type(given) is int and low <= given <= high else self.inner.integer(name, slot, low, high)

    def real(self, name: str, slot: int | None, low: float, high: float) -> Any:
        given = self._given(name, slot)
        return given if type(given) is float and low <= given <= high else self.inner.real(name, slot, low, high)

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        alike = [option for option in options if name in self.choices and str(option) == str(self._given(name, slot))]
        return alike[0] if alike else self.inner.option(name, slot, options)

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        return self.inner.broadcast(name, sizes, droppable)
