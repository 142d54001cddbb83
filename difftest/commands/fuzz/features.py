"""Says what XLA did with a graph, from its HLO before and after it was compiled."""

import re
from collections import Counter
from collections.abc import Iterator

_COMPUTATION = re.compile(r"^(?:ENTRY )?%?([\w.-]+) [^\n]*\{$(.*?)^\}", re.MULTILINE | re.DOTALL)
_INSTRUCTION = re.compile(r" = (?:\(.*?\)|\w+\[([\d,]*)\]\S*) ([a-z-]+)\(")
_FUSION = re.compile(r"kind=(k\w+), calls=%?([\w.-]+)")
_CUSTOM_CALL = re.compile(r'custom_call_target="([^"]*)"')
_PLUMBING = frozenset({"bitcast", "call", "constant", "copy", "fusion", "get-tuple-element", "parameter", "tuple"})
_STRUCTURAL = re.compile(
    "reduce.*|dynamic.*|concatenate|convolution|dot|gather|iota|pad|reverse|scatter|slice|transpose"
)


def _opcodes(text: str) -> list[str]:
    return [opcode for _, opcode in _INSTRUCTION.findall(text) if opcode not in _PLUMBING]


def _fusions(compiled: str) -> Iterator[str]:
    bodies = dict(_COMPUTATION.findall(compiled))
    for kind, name in _FUSION.findall(compiled):
        *inner, root = _opcodes(body := bodies.get(name, "")) or ["nothing"]
        if kind == "kLoop":
            yield from (f"fusion of {opcode} into {root}" for opcode in inner if _STRUCTURAL.fullmatch(opcode))
        elif inner:
            rank = max(shape.count(",") + 1 for shape, _ in _INSTRUCTION.findall(body))
            yield f"library {root} after {inner[-1]}"
            yield f"library {root} of rank {rank}"


def features_of(lowered: str, compiled: str) -> list[str]:
    """Returns a phrase for each rewrite, kind of fusion and library call. Its first word says which of these it is."""
    before, after = Counter(_opcodes(lowered)), Counter(_opcodes(compiled))
    # Fusion copies instructions, so only an opcode that was not there at all counts as made.
    removed, made = set(before - after), set(after) - set(before)
    rewrites = [f"rewrite of {old}" for old in removed] + [f"rewrite to {new}" for new in made]
    calls = [f"library call of {target}" for target in _CUSTOM_CALL.findall(compiled)]
    return sorted({*rewrites, *calls, *_fusions(compiled)})
