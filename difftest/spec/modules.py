"""Finds the files of the modules that a spec imports, without importing them."""

import ast
import hashlib
import site
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from difftest.spec import files
from difftest.spec.schema import OpSpec


def files_of(imports: Iterable[str], folders: Sequence[Path]) -> Iterator[tuple[Path, Path]]:
    """Yields each file of the modules and packages in `folders` that are imported, directly or through each other.

    Each comes with the folder that it was found in.
    """
    wanted, seen = [module.partition(".")[0] for module in imports], set()
    while wanted:
        if (name := wanted.pop()) not in seen:
            seen.add(name)
            for folder in folders:
                for path in _files(folder, name):
                    yield folder, path
                    wanted += _imported_by(path.read_bytes()) if path.suffix == ".py" else []


def digest(specs: Iterable[OpSpec]) -> str:
    """Hashes what the specs depend on besides their text: example files, and the code that is not installed."""
    installed = [Path(folder) for folder in (sys.prefix, sys.base_prefix, site.getuserbase())]
    # An environment may borrow another's packages, and reading all that they import would take minutes.
    installed += [Path(folder) for folder in sys.path if Path(folder).name in ("site-packages", "dist-packages")]
    on_the_path = [Path(folder) for folder in sys.path if not any(map(Path(folder).is_relative_to, installed))]
    contents: set[bytes] = set()
    imports: defaultdict[tuple[Path, ...], set[str]] = defaultdict(set)
    for spec in specs:
        imports[spec.search_path].update(spec.imports)
        arrays = (array for example in spec.examples for array in example.inputs.values() if hasattr(array, "tobytes"))
        contents.update(hashlib.sha256(array.tobytes()).digest() for array in arrays)
    for search_path, names in imports.items():
        code = (path for _, path in files_of(names, [*search_path, *on_the_path]) if path.suffix in (".py", ".so"))
        contents.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest() for path in code)
    return hashlib.sha256(b"".join(sorted(contents))).hexdigest()


def _files(folder: Path, name: str) -> list[Path]:
    paths = [folder / f"{name}.py", *folder.glob(f"{name}.*so"), *(folder / name).rglob("*")]
    return [path for path in paths if files.is_file(path) and "__pycache__" not in path.parts]


@lru_cache(maxsize=256)
def _imported_by(source: bytes) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # The error is reported when the module is imported.
        return []
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level]
    return [name.partition(".")[0] for name in names]
