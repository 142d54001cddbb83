"""Fits a document to the model, reporting every key or value that doesn't fit.

Each faulty part is mended or cut out and the rest is tried again, so that the checks that need a whole spec can
add their errors to the same report.
"""

import copy
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from difftest.errors import abbreviate, closest
from difftest.spec import schema
from difftest.spec.yaml_reader import Document, Where

MAX_PROBLEMS = 100

_SECTIONS: dict[str, type[BaseModel]] = {
    "inputs": schema.Input,
    "dims": schema.Dim,
    "attrs": schema.Attr,
    "impl": schema.Impl,
    "output": schema.Output,
    "examples": schema.Example,
}
_EXPECTED = {
    "model_type": "a mapping",
    "dict_type": "a mapping",
    "tuple_type": "a list",
    "string_type": "text (put it in quotes)",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "too_short": "at least one item",
}
# Valid values for the parts that can't simply be left out.
_STAND_INS: dict[str, Any] = {"op": "?", "inputs": {}, "impl": {"numpy": "0", "jax": "0"}}
_ENTRY_STAND_INS: dict[str | int, Any] = {
    "inputs": {},
    "dims": {},
    "attrs": {"choice": [0]},
    "impl": "0",
    "examples": {"inputs": {}},
}


def validate(document: Document) -> tuple[schema.SpecFile | None, set[Where]]:
    """Returns the spec with its faulty parts replaced, or None if there are too many, and where those parts were."""
    data = dict(document.data)
    damaged: set[Where] = set()
    while len(document.problems) < MAX_PROBLEMS:
        try:
            return schema.SpecFile.model_validate(data), damaged
        except ValidationError as error:
            details = error.errors(include_url=False)[:MAX_PROBLEMS]
        # A mistyped key is mended first: it is often why another seems to be missing.
        if unknown := [detail["loc"] for detail in details if detail["type"] == "extra_forbidden"]:
            for where in unknown:
                if not _mend_key(document, data, where):
                    damaged.add(where[:-1])
            continue
        broken = set()
        for detail in details:
            where = detail["loc"]
            is_echo = detail["type"] == "too_short" and detail["input"]
            if not is_echo and not (len(where) == 2 and where in damaged):
                document.report(where, cause_of(detail))
            broken.add(where[: 3 if where[0] == "inputs" else 2 if where[0] in _SECTIONS else 1])
        for where in sorted(broken, key=len, reverse=True):
            _replace(data, where)
        damaged |= broken
    return None, damaged


def _parent(data: Any, where: Where) -> Any:
    """Returns the container of `where`, copied on the way because YAML aliases share their data."""
    for step in where[:-1]:
        data[step] = copy.copy(data[step])
        data = data[step]
    return data


def _mend_key(document: Document, data: dict[str, Any], where: Where) -> bool:
    key, parent = str(where[-1]), _parent(data, where)
    known = (_SECTIONS[str(where[0])] if len(where) > 1 else schema.SpecFile).model_fields
    match = closest(key, known)
    hint = f"Did you mean {match!r}?" if match else f"The keys here are {', '.join(known)}."
    document.report(where, f"unknown key {abbreviate(key)!r}. {hint}")
    value = parent.pop(key)
    if match is None or match in parent:
        return False
    parent[match] = value
    for old, mark in list(document.marks.items()):
        if old[: len(where)] == where:
            document.marks[(*where[:-1], match, *old[len(where) :])] = mark
    return True


def _replace(data: dict[str, Any], where: Where) -> None:
    parent, key = _parent(data, where), where[-1]
    if len(where) == 1 and key in _STAND_INS:
        parent[key] = _STAND_INS[str(key)]
    elif len(where) == 2 and where[0] in _ENTRY_STAND_INS:
        parent[key] = _ENTRY_STAND_INS[where[0]]
    else:
        parent.pop(key, None)


def cause_of(detail: ErrorDetails) -> str:
    where, kind = detail["loc"], detail["type"]
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "missing":
        return f"the key {where[-1]!r} is missing" + (f" from {where[0]!r}." if len(where) > 1 else ".")
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in where)[1:]
    given = abbreviate(repr(detail["input"]))
    if kind in _EXPECTED:
        return f"{path} must be {_EXPECTED[kind]}, not {given}."
    return f"{path}: {detail['msg'][0].lower()}{detail['msg'][1:]}, not {given}."
