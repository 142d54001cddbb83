"""Implements `extends`, which lays a spec over the one that it names."""

from pathlib import Path
from typing import Any

from difftest.errors import SpecError, did_you_mean
from difftest.spec import files, yaml_reader
from difftest.spec.yaml_reader import Document

MAX_CHAIN = 16

_MERGED_BY_NAME = ("inputs", "dims", "attrs", "impl", "output")


def read_with_parents(path: Path, children: tuple[Path, ...] = ()) -> Document:
    document = yaml_reader.read(path)
    name = document.data.pop("extends", None)
    if name is None:
        return document
    chain = (*children, path.resolve())
    try:
        parent = read_with_parents(_parent_file(name, path, chain), chain)
    except ValueError as error:
        document.report(("extends",), str(error))
        raise SpecError(*document.problems) from None
    except SpecError as error:
        raise SpecError(*document.problems, *error.problems) from None
    return _lay_over(parent, document)


def _parent_file(name: Any, child: Path, chain: tuple[Path, ...]) -> Path:
    if not isinstance(name, str):
        raise ValueError("'extends' takes the path of one spec file, or the name of an op in the catalog.")
    spellings = [child.parent / (name + suffix) for suffix in ("", *files.SUFFIXES)]
    found = [path for path in spellings if files.is_file(path)]
    if name in (catalog := files.catalog_by_stem()):
        # A user's tanh.yaml that says `extends: tanh` means the catalog's.
        found = [path for path in found if path.resolve() != chain[-1]] + [catalog[name]]
    if not found:
        known = [*catalog, *(path.name for path in child.parent.glob("*.y*ml"))]
        raise ValueError(f"'extends' names {name!r}, which is no file or op.{did_you_mean(name, known)}")
    if found[0].resolve() in chain:
        raise ValueError(f"'extends' goes in a circle, back to {name!r}.")
    if len(chain) >= MAX_CHAIN:
        raise ValueError(f"'extends' goes past the limit of {MAX_CHAIN} files.")
    return found[0]


def _lay_over(parent: Document, child: Document) -> Document:
    data = dict(parent.data)
    if "op" in child.data:
        data.pop("aliases", None)
    replaced: set[tuple[str, ...]] = set()
    for key, value in child.data.items():
        if key in _MERGED_BY_NAME and isinstance(value, dict) and isinstance(data.get(key), dict):
            inherited = dict(data[key])
            if key == "impl" and {"numpy", "reference"} & set(value):
                # mpmath would go on ruling in favour of the function that was replaced.
                inherited = {
                    name: code for name, code in inherited.items() if name not in ("numpy", "reference", "mpmath")
                }
            data[key] = inherited | value
            replaced |= {(key, name) for name in value}
        else:
            data[key] = value
            replaced.add((key,))
    own, inherited_modules = child.data.get("imports"), parent.data.get("imports")
    if isinstance(own, list) and isinstance(inherited_modules, list):
        # A spec that replaces one side still needs the modules of the other.
        data["imports"] = own + [name for name in inherited_modules if name not in own and f"{name}." in str(data)]
    marks = {
        where: mark for where, mark in parent.marks.items() if where[:1] not in replaced and where[:2] not in replaced
    }
    return Document(data, marks | child.marks, parent.problems + child.problems)
