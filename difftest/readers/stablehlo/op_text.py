"""Writes one op of a module as a call of `hlo_text.op`, which gives a backend the op's own attributes and regions."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from difftest.readers.forms.form import Form, sizes
from difftest.readers.stablehlo.operation import Operation, attributes_of, constant_text, every_op, ops_in

_OF_THE_MESH = ("mhlo.sharding", "sdy.sharding")
"""An op runs alone on one device."""


def callee_of(op: Any) -> str | None:
    key = {"func.call": "callee", "stablehlo.composite": "decomposition"}.get(op.name)
    return op.attributes[key].value if key else None


def with_its_text(form: Form, operation: Operation, functions: Mapping[str, Any], lists: Mapping[str, str]) -> Form:
    """Returns the form with the op's text for its JAX side. `lists` are attributes that follow the labels' sizes."""

    def fixed(axes: tuple[str | None, ...]) -> tuple[str | None, ...]:
        """A result's type is written out, so a size from which another is worked out can't change."""
        return tuple(None if label in form.least else label for label in axes)

    op, outputs = operation.op, list(map(fixed, form.outputs))
    types = (
        f"({kind.dtype.name!r}, {sizes(axes, kind.shape)})"
        for axes, kind in zip(outputs, operation.outputs, strict=True)
    )
    results = repr(operation.outputs[0].dtype.name) if form.is_elementwise else f"[{', '.join(types)}]"
    texts = {
        "attributes": _attributes(op, lists),
        "regions": _Regions().of(op),
        "functions": " ".join(" ".join(str(functions[name]).split()) for name in _called(op, functions)),
    }
    keywords = [f"{key}={text!r}" for key, text in texts.items() if text] + [f"{key}={lists[key]}" for key in lists]
    call = f"hlo_text.op({', '.join([repr(op.name), results, *form.inputs, *keywords])})"
    inputs = {name: fixed(axes) for name, axes in form.inputs.items()}
    return replace(form, jax=call, inputs=inputs, outputs=outputs, least={})


def _attributes(op: Any, left_out: Mapping[str, str]) -> str:
    if op.name == "stablehlo.constant":
        return f"value = {constant_text(op)}"
    kept = ((key, value) for key, value in attributes_of(op).items() if key not in (*left_out, *_OF_THE_MESH))
    return ", ".join(f"{key} = {value}" for key, value in kept)


def _called(op: Any, functions: Mapping[str, Any]) -> list[str]:
    names = [name for each in (op, *every_op(op)) if (name := callee_of(each))]
    return list(dict.fromkeys([*names, *(inner for name in names for inner in _called(functions[name], functions))]))


class _Regions:
    """Writes regions in MLIR's generic form, with names that don't depend on where the op stood."""

    def __init__(self) -> None:
        self.numbers = itertools.count()

    def of(self, op: Any) -> str:
        return f"({', '.join(map(self._region, op.regions))})" if len(op.regions) else ""

    def _region(self, region: Any) -> str:
        names, lines = {value: f"%v{next(self.numbers)}" for value in region.blocks[0].arguments}, list[str]()
        parameters = ", ".join(f"{name}: {value.type}" for value, name in names.items())

        def add(op: Any) -> None:
            for value in (value for value in op.operands if value not in names):
                add(value.owner.operation)  # A constant that stands outside the region.
            names.update((value, f"%v{next(self.numbers)}") for value in op.results)
            results, operands = (", ".join(names[value] for value in each) for each in (op.results, op.operands))
            given, gives = (", ".join(str(value.type) for value in each) for each in (op.operands, op.results))
            attributes = f" {{{text}}}" if (text := _attributes(op, {})) else ""
            lines.append(
                f'{results}{" = " * bool(results)}"{op.name}"({operands}){attributes} : ({given}) -> ({gives})'
            )

        for op in ops_in(region):
            add(op)
        return f"{{ ^bb0({parameters}): {' '.join(lines)} }}"
