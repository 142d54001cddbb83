"""Loads spec files, and selects them by op, glob, file or folder."""

import fnmatch
import glob
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from difftest.errors import Problem, SpecError, UsageError, did_you_mean
from difftest.spec import checks, file_examples, files, functions, inherit, outlines, recognition, validation
from difftest.spec.schema import OpSpec, SpecFile
from difftest.spec.yaml_reader import locate


def load(path: Path) -> OpSpec:
    """Returns the spec in a file. Raises SpecError with every fault in the file."""
    document = inherit.read_with_parents(path)
    fields, damaged = validation.validate(document)
    if fields is None:
        raise SpecError(*document.problems)
    examples = list(fields.examples)
    for index, example in enumerate(examples):
        where = ("examples", index)
        try:
            examples[index] = file_examples.resolved(
                fields, example, Path(locate(document.marks, where, "").file).parent
            )
        except ValueError as error:
            document.report((*where, "inputs"), str(error))
            damaged.add(where)
    fields = fields.model_copy(update={"examples": tuple(examples)})
    importer, _ = document.marks.get(("imports",), document.marks[()])
    folders = dict.fromkeys(file.resolve().parent for file in (Path(importer), path))
    home = Path(document.marks.get(("import_from",), document.marks[()])[0]).parent
    folders |= dict.fromkeys((home / folder).resolve() for folder in fields.import_from)
    is_in_catalog = path.resolve().is_relative_to(files.CATALOG)
    spec = OpSpec.model_construct(
        **dict(fields),
        path=path.resolve(),
        search_path=files.catalog_folders() if is_in_catalog else _search_path(tuple(folders), fields.imports),
        marks=document.marks,
        data=document.data,
        in_catalog=is_in_catalog,
    )
    for place, cause in checks.faults(spec, damaged):
        document.report(place, cause)
    if document.problems:
        raise SpecError(*document.problems)
    return spec


def unfiled_spec(op: str, data: Mapping[str, Any], like: OpSpec | None = None) -> OpSpec:
    """Makes a spec that has no file. It looks for its modules where `like` does. Raises ValidationError."""
    return OpSpec.model_construct(
        **dict(SpecFile.model_validate({**data, "op": op})),
        path=Path(op),
        search_path=like.search_path if like else (),
        shipped_from=like.shipped_from if like else (),
        marks={(): (op, 0)},
        data=dict(data),
        # In the catalog's ops, a function that the backend's JAX lacks is unsupported. In a user's it may be a typo.
        in_catalog=like.in_catalog if like else True,
    )


def _search_path(folders: tuple[Path, ...], imports: tuple[str, ...]) -> tuple[Path, ...]:
    """Returns `folders`, and the catalog's too if only the catalog has one of the imports, as for a graph's spec."""
    catalog = files.catalog_folders()
    elsewhere = [*map(str, folders), *(entry for entry in sys.path if Path(entry) not in catalog)]
    for name in {module.partition(".")[0] for module in imports if module.isidentifier()}:
        if any(files.is_file(folder / f"{name}.py") for folder in catalog) and not PathFinder.find_spec(
            name, elsewhere
        ):
            return tuple(dict.fromkeys([*folders, *catalog]))
    return folders


def _load_valid(paths: Iterable[Path]) -> tuple[list[OpSpec], list[Problem]]:
    specs: dict[str, OpSpec] = {}
    problems: list[Problem] = []
    for path in {path.resolve(): path for path in paths}.values():
        try:
            spec = load(path)
        except SpecError as error:
            problems += error.problems
            continue
        if (first := specs.setdefault(spec.op, spec)) is not spec:
            problems.append(spec.problem(("op",), f"the op {spec.op!r} is also defined in {first.path}."))
    return list(specs.values()), problems


@dataclass(frozen=True)
class Selection:
    """The specs that a command's arguments select."""

    specs: list[OpSpec]
    named: frozenset[str]
    """The ops that were asked for one by one, rather than by glob or folder."""


def select(targets: Sequence[str]) -> Selection:
    """Returns the specs that a command's arguments select, or the catalog if there are none. Raises UsageError."""
    selection, faults = select_valid(targets)
    if faults:
        raise faults[0] if len(faults) == 1 else UsageError("\n".join(map(str, faults)))
    return selection


def select_valid(targets: Sequence[str]) -> tuple[Selection, list[UsageError]]:
    """Returns the selected specs that load, and the errors of the others."""
    paths: list[Path] = [] if targets else files.under(files.CATALOG)
    named: set[Path] = set()
    faults: list[UsageError] = []
    for target in targets:
        try:
            found = _resolve(target)
        except UsageError as error:
            faults.append(error)
            continue
        if isinstance(found, Path):
            named.add(found.resolve())
        paths += [found] if isinstance(found, Path) else found
    specs, problems = _load_valid(paths)
    faults += [SpecError(*problems)] if problems else []
    return Selection(specs, frozenset(spec.op for spec in specs if spec.path in named)), faults


def _resolve(target: str) -> Path | list[Path]:
    path = Path(target)
    if target in (stems := files.catalog_by_stem()):
        return stems[target]
    if files.is_file(path):
        return path
    if target and files.is_folder(path):
        if found := [file for file in files.under(path) if not recognition.is_a_record(file)]:
            return found
        raise UsageError(f"the folder {target!r} has no .yaml or .yml files.")
    matches = map(Path, sorted(glob.glob(target, recursive=True)))  # noqa: PTH207
    return [
        match for match in matches if files.is_spec_name(match.name) and not recognition.is_a_record(match)
    ] or _in_catalog(target)


def _in_catalog(target: str) -> Path | list[Path]:
    catalog = outlines.catalog()
    by_name = {name: spec.path for spec in catalog for name in (spec.op, *spec.aliases)}
    if target in by_name:
        return by_name[target]
    if any(character in target for character in "*?["):
        if matches := fnmatch.filter(by_name, target):
            return [by_name[name] for name in matches]
        raise UsageError(f"no op or spec file matches {target!r}.")
    if found := [spec.path for spec in functions.ops_for(target, catalog)]:
        return found if len(found) > 1 else found[0]
    folder = Path(target).parent
    nearby = [str(file) for file in folder.glob("*.y*ml")] if files.is_folder(folder) else []
    if folder != Path() or target.endswith(files.SUFFIXES):
        raise UsageError(f"no such file or folder: {target!r}.{did_you_mean(target, nearby)}")
    called = [name for spec in catalog for name in functions.functions_in(spec)] if "." in target else []
    hint = did_you_mean(target, [*(spec.op for spec in catalog), *nearby, *called]) or did_you_mean(target, by_name)
    raise UsageError(f"unknown op {target!r}.{hint or ' `difftest list` shows the catalog.'}")
