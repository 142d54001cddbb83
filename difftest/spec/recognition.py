"""Tells a spec from the other YAML files of a project, such as baselines and workflows."""

import re
from pathlib import Path

from difftest.errors import SpecError
from difftest.spec import yaml_reader
from difftest.spec.schema import SpecFile


def is_meant_as_a_spec(path: Path) -> bool:
    """Whether a file looks like a spec, even one with mistakes, since a spec that is passed over is a lost test."""
    try:
        keys = set(yaml_reader.read(path).data)
    except SpecError:
        keys = _keys_by_regex(path)
    has_only_spec_keys = keys <= set(SpecFile.model_fields)
    return "impl" in keys or {"op", "inputs"} <= keys or (has_only_spec_keys and bool(keys & {"op", "extends"}))


def is_a_record(path: Path) -> bool:
    """Whether a file is a baseline or a gate file, which may well lie in a folder of specs."""
    keys = _keys_by_regex(path)
    return bool(keys & {"entries", "targets"}) and not keys & {"op", "impl", "extends"}


def _keys_by_regex(path: Path) -> set[str]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return set(re.findall(r"^[\"']?(\w[\w-]*)[\"']?\s*:", file.read(yaml_reader.MAX_BYTES), re.MULTILINE))
    except OSError:
        return set()
