"""Carries the modules that a spec imports to a machine that doesn't have them."""

import ast
import atexit
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from difftest.errors import UsageError
from difftest.spec import files
from difftest.spec.model import OpSpec

MAX_BYTES = 16 * 2**20


@dataclass(frozen=True)
class Folder:
    in_catalog: str | None
    """Every difftest has that, so its place there is enough."""
    contents: tuple[tuple[str, bytes], ...] = ()


def pack(spec: OpSpec) -> tuple[Folder, ...]:
    """The modules and whole packages beside the spec that it imports, directly or through each other."""
    wanted, seen = [module.partition(".")[0] for module in spec.imports], set()
    contents: dict[Path, dict[str, bytes]] = {folder: {} for folder in spec.search_path}
    own = [folder for folder in spec.search_path if not folder.is_relative_to(files.CATALOG)]
    size = 0
    while wanted:
        name = wanted.pop()
        found = [] if name in seen else [(folder, path) for folder in own for path in _files(folder, name)]
        for folder, path in found:
            if (size := size + path.stat().st_size) > MAX_BYTES:
                cause = f"the imports of {spec.op} are over the limit of {MAX_BYTES >> 20} MiB for a cluster"
                raise UsageError(f"{cause}. Install {name} on the workers, and move it from beside the spec.")
            content = contents[folder][path.relative_to(folder).as_posix()] = path.read_bytes()
            wanted += _imported_by(content) if path.suffix == ".py" else []
        seen.add(name)
    return tuple(
        Folder(None, tuple(sorted(kept.items()))) if folder in own else Folder(str(folder.relative_to(files.CATALOG)))
        for folder, kept in contents.items()
    )


def _files(folder: Path, name: str) -> list[Path]:
    paths = [folder / f"{name}.py", *folder.glob(f"{name}.*so"), *(folder / name).rglob("*")]
    return [path for path in paths if files.is_file(path) and "__pycache__" not in path.parts]


def _imported_by(source: bytes) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # The worker's import will say so.
        return []
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level]
    return [name.partition(".")[0] for name in names]


def unpack(spec: OpSpec, folders: tuple[Folder, ...]) -> OpSpec:
    search_path = tuple(map(_unpacked, folders))
    return spec.model_copy(update={"search_path": search_path, "shipped_from": spec.search_path})


@cache
def _unpacked(folder: Folder) -> Path:
    if folder.in_catalog is not None:
        return files.CATALOG / folder.in_catalog
    root = Path(tempfile.mkdtemp(prefix="difftest-"))
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    for name, content in folder.contents:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root
