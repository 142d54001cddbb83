"""Parses a module from any of its forms: StableHLO as text, bytecode or `jax.export`, and HLO as text or proto."""

import importlib
import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jaxlib import xla_client
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from difftest.errors import UsageError, abbreviate, describe
from difftest.readers.stablehlo.operation import every_op, name_of, type_of

MOST_BYTES = 2**31
_BYTECODE = b"ML\xefR"
_ELIDED = "elided_constant"
_BOOLEANS = re.compile(r'dense<"0x((?:[0-9A-Fa-f]{2})++)">( : tensor<(\d+(?:x\d+)*)xi1>)')
_CHECK = re.compile(r"(?m)(?<![@\"])check\.(expect_\w+) +(%[\w#.$-]+), *(.*?)\s*$")
"""An expectation in the syntax of its own dialect, which jaxlib doesn't have."""


@dataclass
class Parsed:
    module: Any
    remarks: list[str] = field(default_factory=list)
    exported: Any = None
    """What `jax.export` knows of the module, if it comes from there."""


def parsed(path: Path) -> Parsed:
    """Parses a file within the current context of MLIR. Raises UsageError."""
    if path.stat().st_size > MOST_BYTES:
        raise UsageError(f"{path} is over the limit of {MOST_BYTES >> 30} GiB.")
    content = path.read_bytes()
    if content.startswith(_BYTECODE):
        return Parsed(_from_bytecode(path, content))
    if path.suffix == ".pb" or (content[:1] == b"\n" and re.search(rb"[\0-\x08\x10-\x1f]", content[:4096])):
        return _from_proto(path, content)
    # Text has no zero bytes, and the header of what jax.export serializes has several.
    if b"\0" in content[:8] and not content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return _exported(path, content)
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n").replace("\N{NO-BREAK SPACE}", " ")
    except ValueError:
        raise UsageError(f"{path} is not UTF-8 text, and no binary form of StableHLO or HLO either.") from None
    if text.lstrip().startswith("```"):
        raise UsageError(f"{path}:1: it begins with a code fence. Remove the lines of ```.")
    return _from_hlo(path, text) if re.search(r"(?m)^\s*(HloModule|ENTRY)\b", text) else Parsed(_from_text(path, text))


def _as_a_call(match: re.Match[str]) -> str:
    name, actual, rest = match.groups()
    stated = dict(re.findall(r"(tolerance|m.._ulp_difference) *= *([\w.+-]+)", rest))
    defaults = {"max_ulp_difference": "1"} if "close" in name else {"tolerance": "1.0e-4"} if "almost" in name else {}
    attributes = ", ".join(f"{key} = {value}" for key, value in (defaults | stated).items())
    if not (types := re.findall(r"tensor<(?:[^<>]|<[^<>]*>)*>", rest)):
        return match[0]
    expected, before = rest.split(",")[0].split()[0], ""
    if name.endswith("_const"):
        expected = f"%expected_{match.start()}"
        before = f"{expected} = stablehlo.constant {rest[: rest.index(types[0]) + len(types[0])]} "
    call = f"stablehlo.custom_call @check.{name.removesuffix('_const')}({actual}, {expected}) {{{attributes}}}"
    return f"{before}{call} : ({types[0]}, {types[0]}) -> ()"


def _as_a_list(match: re.Match[str]) -> str:
    """MLIR once packed eight booleans in a byte and now gives each its own, and a version reads only its own way."""
    raw, shape = np.frombuffer(bytes.fromhex(match[1]), np.uint8), tuple(map(int, match[3].split("x")))
    flags = raw if raw.size == math.prod(shape) else np.unpackbits(raw, bitorder="little")[: math.prod(shape)]
    return f"dense<{flags.reshape(shape).tolist()}>{match[2]}" if flags.size == math.prod(shape) else match[0]


def _from_text(path: Path, text: str) -> Any:
    try:
        return ir.Module.parse(_BOOLEANS.sub(_as_a_list, _CHECK.sub(_as_a_call, text)))
    except ir.MLIRError as error:
        line, cause = next(iter(re.findall(r'"-":(\d+):\d+: (.*)', str(error))), ("1", str(error)))
        raise UsageError(f"{path}:{line}: this is not valid StableHLO: {abbreviate(cause, 300)}") from None


def _from_bytecode(path: Path, content: bytes) -> Any:
    try:
        module = ir.Module.parse(content)
        is_portable = any(op.name.startswith("vhlo.") for op in every_op(module.operation))
    except ir.MLIRError:
        is_portable = True
    try:
        return stablehlo.deserialize_portable_artifact(ir.Context.current, content) if is_portable else module
    except (ir.MLIRError, ValueError) as error:
        raise UsageError(f"{path}: this is not valid bytecode of StableHLO: {abbreviate(str(error), 300)}") from None


def _exported(path: Path, content: bytes) -> Parsed:
    try:
        exported = jax.export.deserialize(bytearray(content))
    except Exception as error:
        raise UsageError(f"{path} is neither StableHLO nor what jax.export serializes: {describe(error)}") from None
    return Parsed(_from_text(path, exported.mlir_module()), exported=exported)


def _from_hlo(path: Path, text: str) -> Parsed:
    text, elided = re.subn(r"constant\(\{\.\.\.\}\)", f'custom-call(), custom_call_target="{_ELIDED}"', text)
    try:
        parser = getattr(xla_client, "hlo", None) or vars(xla_client)["_xla"]
        proto = parser.hlo_module_from_text(text).as_serialized_hlo_module_proto()
    except Exception as error:
        line, cause = next(iter(re.findall(r"(\d+):\d+: error: (.*)", str(error))), ("1", str(error)))
        raise UsageError(f"{path}:{line}: this is not valid HLO: {abbreviate(cause, 300)}") from None
    found, rng = _converted(path, proto), np.random.default_rng(0)
    for op in [op for op in every_op(found.module.operation) if name_of(op) == _ELIDED]:
        kind = type_of(op.results[0].type)
        values = rng.integers(2, size=kind.shape) if kind.dtype.kind in "biu" else rng.uniform(0.5, 1, kind.shape)
        data = values.tolist() if kind.dtype.kind == "b" else f'"0x{values.astype(kind.dtype).tobytes().hex()}"'
        value = ir.Attribute.parse(f"dense<{data}> : {op.results[0].type}")
        with ir.InsertionPoint(op), op.location:
            op.results[0].replace_all_uses_with(stablehlo.constant(value))
        op.erase()
    advice = "Dump with --xla_dump_hlo_as_proto to keep them."
    found.remarks += [f"The text leaves out {elided:,} of its constants, so values were drawn. {advice}"] * bool(elided)
    return found


def _first_field(message: bytes) -> bytes:
    """Returns the first field of a protocol buffer, if that is one of bytes."""
    length = re.match(rb"\n([\x80-\xff]{0,9}[\0-\x7f])", message)
    size = sum((byte & 127) << (7 * place) for place, byte in enumerate(length[1])) if length else 0
    return message[length.end() :][:size] if length else b""


def _from_proto(path: Path, content: bytes) -> Parsed:
    # A dump's HloProto has the module as its first field, and a snapshot has that as its first. A module's is its name.
    while (inner := _first_field(content)).startswith(b"\n"):
        content = inner
    return _converted(path, content)


def _converted(path: Path, proto: bytes) -> Parsed:
    convert = getattr(importlib.import_module("jax.extend.mlir"), "hlo_to_stablehlo", None)
    if convert is None:
        raise UsageError(f"{path} is HLO, which JAX {jax.__version__} can't convert. Upgrade it.")
    try:
        module = ir.Module.parse(convert(proto))
    except Exception as error:
        raise UsageError(f"{path}: this can't be converted from HLO: {abbreviate(describe(error), 300)}") from None
    text = str(module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True))
    # The converter leaves in MHLO what StableHLO lacks. Other backends know it as CHLO, which XLA turns back.
    text = re.sub(r'"mhlo\.(erf|acosh?|asinh?|atanh|cosh|sinh|mulhi)"\(', r'"chlo.\1"(', text)
    text = re.sub(r'"mhlo\.topk"(\(\S+\) <\{k = \d+ : i64), largest = true', r'"chlo.top_k"\1', text)
    return Parsed(_from_text(path, text.replace('"mhlo.copy"(', '"stablehlo.convert"(')))
