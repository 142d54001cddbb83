"""Reads a model from a file of StableHLO, with its inputs."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax.extend.mlir import ir
from jax.extend.mlir.dialects import stablehlo
from jax.interpreters import mlir

from difftest.backends.standalone.jax_internals import settings
from difftest.dtypes import Array
from difftest.errors import UsageError, abbreviate, describe
from difftest.readers.assembler import Change, Model
from difftest.readers.jaxpr import Platform, capture
from difftest.readers.stablehlo import Translator, type_of
from difftest.spec import captured

_BYTECODE = b"ML\xefR"


def load(path: Path, inputs: Path | None, platform: Platform = lambda: "cpu") -> Model:
    """Raises UsageError."""
    content, arrays = path.read_bytes(), _arrays(inputs) if inputs else []
    index: list[Array] = []
    changes: list[Change] = []
    with mlir.make_ir_context() as context, settings.in_this_thread({settings.X64: True}):
        # An op of another dialect is then named as having no reference.
        context.allow_unregistered_dialects = True
        # Text has no zero bytes, and the header of what jax.export serializes has several.
        if b"\0" in content[:8] and not content.startswith(_BYTECODE):
            content, arrays, names = _exported(path, content, arrays)
            if len(names) > 1:
                index, changes = _platform_index(path, names, platform())
        translator = Translator(_module(path, content, context), str(path))
        types = [type_of(argument) for argument in translator.main.arguments][len(index) :]
        if len(arrays) != len(types):
            has = f"{inputs} has {len(arrays)}" if inputs else "--inputs FILE.npz is missing"
            raise UsageError(f"{path} takes {len(types)} array{'s' * (len(types) != 1)}, and {has}.")
        given = [_read(array, wanted) for array, wanted in zip(arrays, types, strict=True)]
        model = capture(partial(translator, *index), given)
    return replace(model, changes=tuple(dict.fromkeys([*changes, *translator.changes])))


def _platform_index(path: Path, names: Sequence[str], platform: str) -> tuple[list[Array], list[Change]]:
    """Returns the first argument of a module that was exported for several platforms, which chooses among them."""
    chosen = next(name for name in (platform, "cpu", *names) if name in names)
    what = f"it was exported for {' and '.join(names)} and not for {platform}, so what it does on {chosen} was checked"
    changes = [] if chosen == platform else [Change("platform", str(path), what)]
    return [np.array(names.index(chosen), np.int32)], changes


def _arrays(path: Path) -> list[captured.Captured | Array]:
    """Returns the arrays in the order in which they were saved."""
    try:
        return list(captured.contents(path, math.inf).values())
    except ValueError as error:
        raise UsageError(f"--inputs: {error}") from None


def _exported(path: Path, content: bytes, arrays: Sequence[Any]) -> tuple[bytes, list[Any], Sequence[str]]:
    """Returns the module that jax.export has serialized, those of the arguments that it takes, and its platforms."""
    try:
        exported = jax.export.deserialize(bytearray(content))
    except Exception as error:
        raise UsageError(f"{path} is neither StableHLO nor what jax.export serializes: {describe(error)}") from None
    if len(arrays) == len(exported.in_avals):
        arrays = [arrays[index] for index in exported.module_kept_var_idx]
    return exported.mlir_module().encode(), list(arrays), exported.platforms


def _module(path: Path, content: bytes, context: Any) -> Any:
    try:
        if content.startswith(_BYTECODE):
            return stablehlo.deserialize_portable_artifact(context, content)
        return ir.Module.parse(content.decode("utf-8-sig"))
    except (ir.MLIRError, ValueError) as error:
        line, cause = next(iter(re.findall(r'"-":(\d+):\d+: (.*)', str(error))), ("1", str(error)))
        raise UsageError(f"{path}:{line}: this is not valid StableHLO: {abbreviate(cause, 300)}") from None


def _read(array: captured.Captured | Array, wanted: Any) -> Array:
    if not isinstance(array, captured.Captured):
        return array
    place = f"--inputs: the array {array.name!r}"
    if array.shape != wanted.shape:
        raise UsageError(f"{place} has the shape {list(array.shape)}, and the model takes {list(wanted.shape)} there.")
    try:
        return array.read(wanted.dtype)
    except ValueError as error:
        raise UsageError(f"{place} must be {wanted.dtype}: {error}") from None
