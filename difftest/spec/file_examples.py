"""Examples whose inputs are in a file."""

from pathlib import Path
from typing import Any

from difftest import dtypes
from difftest.errors import UsageError, did_you_mean
from difftest.spec import captured, dim_inference, literals, shapes
from difftest.spec.schema import FILE, Example, OpSpec, SpecFile


def _value(item: captured.Captured) -> Any:
    value = item.stored().tolist()
    return tuple(value) if isinstance(value, list) else value


def resolved(spec: SpecFile, example: Example, folder: Path) -> Example:
    """Returns the example with a `Captured` for each input that is in a file. Raises ValueError."""
    inputs, attrs, dims = dict(example.inputs), dict(example.attrs), dict(example.dims)
    for name, value in example.inputs.items():
        if isinstance(value, dict) and "file" in value:
            found = captured.contents(path := folder / str(value["file"]))
            if name not in found:
                raise ValueError(f"{path} has no array {name!r}. It has {', '.join(found) or 'none'}.")
            inputs[name] = found[name]
    if FILE in inputs:
        found, all_dims = captured.contents(path := folder / inputs.pop(FILE)), shapes.all_dims(spec)
        if missing := [name for name in spec.inputs if name not in found]:
            raise ValueError(f"{path} has no array {missing[0]!r}. It has {', '.join(found) or 'none'}.")
        for name, value in found.items():
            if name not in (known := [*spec.inputs, *spec.attrs, *all_dims]):
                raise ValueError(f"{name!r} in {path} is no input, attr or dim of the op.{did_you_mean(name, known)}")
            if name in spec.inputs:
                inputs[name] = value
            else:
                (attrs if name in spec.attrs else dims).setdefault(name, _value(value))
    return example.model_copy(
        update={"inputs": inputs, "attrs": attrs, "dims": dims, "dtype": _dtype(spec, example, inputs)}
    )


def _dtype(spec: SpecFile, example: Example, inputs: dict[str, Any]) -> str | None:
    """Returns the dtype that the example names, or else the file's dtype if the spec has it."""
    untyped = [inputs.get(name) for name, entry in spec.inputs.items() if entry.dtype is None]
    likely = next((array.likely_dtype for array in untyped if isinstance(array, captured.Captured)), None)
    return example.dtype or (likely if likely in spec.dtypes else None)


def with_only(spec: OpSpec, path: Path, asked: tuple[str, ...]) -> OpSpec:
    """Returns the spec with an `--inputs` file as its only example, in each dtype of `asked`. Raises UsageError."""
    # A spec's greatest sizes only keep random programs quick, so they don't limit a model's tensors.
    dims = {
        name: dim.model_copy(update={"max": None}) if isinstance(dim.max, int | float) else dim
        for name, dim in spec.dims.items()
    }
    spec = spec.model_copy(update={"dims": dims})
    try:
        example = resolved(spec, Example(inputs={FILE: str(path.absolute())}), Path())
    except ValueError as error:
        raise UsageError(f"--inputs: {error}") from None
    given = {name: literals.shape_of(example.inputs[name]) for name in spec.inputs}
    if next(dim_inference.solutions(spec, given, example.attrs | example.dims), None) is None:
        raise UsageError(f"--inputs: {dim_inference.misfit(spec, given).replace('the example', str(path))}")
    chosen = [name for name in dtypes.NAMES if name in asked and name in spec.dtypes] or [spec.dtype_of(example)]
    try:
        # Read here and not in a worker, so that damage past the file's headers is a usage error too.
        for name, entry in spec.inputs.items():
            for dtype in [entry.dtype] if entry.dtype else chosen:
                if dtypes.canonical(dtype) in dtypes.NAMES:
                    example.inputs[name].read(dtypes.named(dtype))
    except ValueError as error:
        raise UsageError(f"--inputs: the input {name!r} is not valid: {error}") from None
    return spec.model_copy(update={"examples": tuple(example.model_copy(update={"dtype": name}) for name in chosen)})
