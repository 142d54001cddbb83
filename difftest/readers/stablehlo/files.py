"""Makes a model from a file that holds a module: its graph, its inputs, and the text that a backend is given whole."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from jax.interpreters import mlir
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import func, stablehlo

from difftest.dtypes import Array
from difftest.errors import UsageError
from difftest.program.program import TensorType, Written
from difftest.readers import drawn_inputs
from difftest.readers.assembler import Assembler, Change, Expectation, Model, dropped_sharding
from difftest.readers.stablehlo import formats
from difftest.readers.stablehlo.graph import GraphReader
from difftest.readers.stablehlo.operation import attributes_of, every_op, name_of, ops_in, type_of
from difftest.spec import captured

_DEFAULTS = {"check.expect_eq": 0.0, "check.expect_close": 3.0, "check.expect_almost_eq": 1e-3}
"""What StableHLO's interpreter allows each of these calls: ULPs for `expect_close`, and otherwise a distance."""
_DEFAULTS_OF_OPS = _DEFAULTS | {"check.expect_close": 1.0, "check.expect_almost_eq": 1e-4}


def load(path: Path, inputs: Path | None, platform: Callable[[], str] = lambda: "cpu", seed: int = 0) -> Model:
    """Without `inputs`, they are in the .npz file of the same name, or else are drawn. Raises UsageError."""
    inputs = inputs or next(filter(Path.is_file, [path.with_suffix(".npz")]), None)
    with mlir.make_ir_context() as context, ir.Location.unknown():
        # An op of another dialect is then named as having no reference.
        context.allow_unregistered_dialects = True
        found = formats.parsed(path)
        main, graph = _main_of(found.module, path), Assembler()
        index, changes = _chosen_platform(main, found.exported, path, platform)
        reader = GraphReader(found.module, str(path))
        changes += [*_dropped_layouts(found.module, main, path), *_dropped_calls(reader)]
        expectations = _expectations_returned(reader, main)
        types = [type_of(value.type) for value in main.regions[0].blocks[0].arguments]
        arguments = list(map(graph.add_operand, types))
        outputs = reader.main(graph, arguments)
        counts = [attributes_of(found.module.operation).get(f"mhlo.num_{each}") for each in ("partitions", "replicas")]
        partitions, replicas = (1 if count is None else count.value for count in counts)
        text = str(found.module)
    if not graph.operands:  # A backend is run on its inputs, so it needs one.
        graph.add_operand(TensorType(np.dtype(np.int32), ()), np.zeros((), np.int32))
    model, wanted = graph.model(arguments, outputs), arguments[len(index) :]
    if inputs:
        arrays = _read(inputs, path, types[len(index) :], found.exported)
    else:
        arrays = drawn_inputs.for_arguments(model.case.program, wanted, seed)
        found.remarks += [f"The inputs were drawn, with the seed {seed}."] * bool(wanted)
    given = dict(zip(arguments, [*index, *arrays], strict=True)) | graph.inputs
    results = tuple(TensorType(graph.types[name].dtype, graph.types[name].shape) for name in outputs)
    written = Written(text, len(arguments), results, max(partitions, _devices_named_in(text)))
    changes += [dropped_sharding(str(path), "the module has several replicas, and did not run whole")] * (replicas > 1)
    return replace(
        model,
        case=replace(model.case, inputs=given, drawn=given),
        changes=tuple(changes),
        written=written if replicas == 1 else None,
        expectations=tuple(expectations),
        remarks=tuple(found.remarks),
        returning=partial(_returning, written),
    )


def _devices_named_in(text: str) -> int:
    """A module from HLO doesn't state its partitions, but its shardings and meshes show them."""
    meshes = re.findall(r"mesh<\[(.*?)\]|sdy\.mesh [^\[]*\[(.*?)\]|devices=\[(.*?)\]", text)
    sizes = (re.findall(r"(?:^|[=,]) ?(\d+)", "".join(listed)) for listed in meshes)
    return max((math.prod(map(int, each)) for each in sizes), default=1)


def _main_of(module: Any, path: Path) -> Any:
    ops = ops_in(module.operation.regions[0])
    functions = {op.attributes["sym_name"].value: op for op in ops if op.name == "func.func"}
    public = [op for op in functions.values() if "private" not in str(attributes_of(op).get("sym_visibility"))]
    if "main" not in functions and len(public) != 1:
        raise UsageError(f"{path} must have a function named main, or only one public function.")
    if undefined := [name for name, op in functions.items() if not len(op.regions[0].blocks)]:
        raise UsageError(f"{path} declares the function {undefined[0]}, and doesn't define it.")
    main = functions.get("main") or public[0]
    main.attributes["sym_name"] = ir.StringAttr.get("main")
    return main


def _chosen_platform(
    main: Any, exported: Any, path: Path, platform: Callable[[], str]
) -> tuple[list[Array], list[Change]]:
    """A module that was exported for several platforms picks one by its first argument, which is made fixed."""
    if exported is None or len(names := exported.platforms) == 1:
        return [], []
    chosen, block = next(name for name in (platform(), "cpu", *names) if name in names), main.regions[0].blocks[0]
    index = np.array(names.index(chosen), type_of(block.arguments[0].type).dtype)
    with ir.InsertionPoint.at_block_begin(block):
        block.arguments[0].replace_all_uses_with(
            stablehlo.constant(ir.Attribute.parse(f"dense<{index}> : {block.arguments[0].type}"))
        )
    what = (
        f"it was exported for {' and '.join(names)} and not for {platform()}, so what it does on {chosen} was checked"
    )
    return [index], [] if chosen == platform() else [Change("platform", str(path), what)]


def _dropped_layouts(module: Any, main: Any, path: Path) -> list[Change]:
    """Arrays go to a backend and come back in the default layout."""
    stated = [key for key in attributes_of(module.operation) if key.startswith("mhlo.xla_entry_computation")]
    for key in stated:
        del module.operation.attributes[key]
    for key, value in attributes_of(main).items():
        plain, count = re.subn(r'(mhlo\.layout_mode = )"(?!default)[^"]*"', r'\1"default"', str(value))
        if count:
            stated.append(key)
            main.attributes[key] = ir.Attribute.parse(plain)
    return [Change("layout", str(path), "the layouts of its arguments and results were dropped")] * bool(stated)


def _dropped_calls(reader: GraphReader) -> list[Change]:
    """Takes out the calls of Python that only print, and the expectations whose operands `main` can't return."""
    main, changes = reader.functions["main"], []
    checks = [op for op in every_op(reader.module.operation) if name_of(op).startswith("check.")]
    if any(op.parent != main for op in checks):
        passmanager.PassManager.parse("builtin.module(inline{default-pipeline=''})").run(reader.module.operation)
        reader.functions = GraphReader(reader.module, reader.file).functions
    for op in list(every_op(reader.module.operation)):
        name, is_used = name_of(op), any(True for value in op.results for _ in value.uses)
        is_lost = name.startswith("check.") and (op.parent != main or name not in _DEFAULTS or len(op.operands) != 2)
        changes += [Change(name, reader.source_of(op), "the expectation was dropped")] * is_lost
        if not is_used and (is_lost or re.fullmatch(r"xla_\w*python_\w+_callback", name)):
            op.erase()
    return changes


def _expectations_returned(reader: GraphReader, main: Any) -> list[Expectation]:
    """Takes the expectations out of `main`, and has it return their operands after its own results."""
    *ops, end = ops_in(main.regions[0])
    returned, found = list(end.operands), []
    for op in (op for op in ops if name_of(op) in _DEFAULTS):
        name, stated = name_of(op), attributes_of(op)
        default = (_DEFAULTS if op.name == "stablehlo.custom_call" else _DEFAULTS_OF_OPS)[name]
        allowed = next((stated[key].value for key in ("max_ulp_difference", "tolerance") if key in stated), default)
        found.append(Expectation(name, reader.source_of(op), len(returned), float(allowed)))
        returned += op.operands
        op.erase()
    if found:
        _return(main, returned, keeps_attributes=True)
    return found


def _return(main: Any, values: Sequence[Any], *, keeps_attributes: bool = False) -> None:
    *_, end = ops_in(main.regions[0])
    with ir.InsertionPoint(end):
        func.ReturnOp(list(values))
    end.erase()
    inputs = [value.type for value in main.regions[0].blocks[0].arguments]
    main.attributes["function_type"] = ir.TypeAttr.get(ir.FunctionType.get(inputs, [value.type for value in values]))
    kept = list(attributes_of(main).get("res_attrs", ())) if keeps_attributes else []
    main.attributes["res_attrs"] = ir.ArrayAttr.get(kept + [ir.DictAttr.get({})] * (len(values) - len(kept)))


def _returning(written: Written, result: int) -> Written:
    """Returns the module with only one of its results."""
    with mlir.make_ir_context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        module = ir.Module.parse(re.sub(r"tf\.aliasing_output = \d+ : i32", "jax.buffer_donor = true", written.text))
        main = GraphReader(module, "").functions["main"]
        _return(main, [ops_in(main.regions[0])[-1].operands[result]])
        return replace(written, text=str(module), results=(written.results[result],))


def _read(inputs: Path, path: Path, types: Sequence[TensorType], exported: Any) -> list[Array]:
    try:
        arrays = list(captured.contents(inputs, math.inf).values())
    except ValueError as error:
        raise UsageError(f"--inputs: {error}") from None
    if exported and len(arrays) == len(exported.in_avals):
        arrays = [arrays[index] for index in exported.module_kept_var_idx]
    if len(arrays) != len(types):
        raise UsageError(f"{path} takes {len(types)} array{'s' * (len(types) != 1)}, and {inputs} has {len(arrays)}.")
    return list(map(_as_wanted, arrays, types))


def _as_wanted(array: captured.Captured, wanted: TensorType) -> Array:
    place = f"--inputs: the array {array.name!r}"
    if array.shape != wanted.shape:
        raise UsageError(f"{place} has the shape {list(array.shape)}, and the model takes {list(wanted.shape)} there.")
    try:
        return array.read(wanted.dtype)
    except ValueError as error:
        raise UsageError(f"{place} must be {wanted.dtype}: {error}") from None
