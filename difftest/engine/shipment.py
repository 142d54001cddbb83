"""Carries the modules that a spec imports to a machine that doesn't have them."""

import atexit
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from difftest.errors import UsageError
from difftest.spec import files, modules
from difftest.spec.schema import OpSpec

MAX_BYTES = 16 * 2**20


@dataclass(frozen=True)
class Folder:
    """One folder of a spec's search path, packed for another machine."""

    in_catalog: str | None
    """The folder's path within the catalog, if it is there. Every worker has the catalog, so no contents are sent."""
    contents: tuple[tuple[str, bytes], ...] = ()


def pack(spec: OpSpec) -> tuple[Folder, ...]:
    """Packs the modules and whole packages beside the spec that it imports, directly or through each other."""
    contents: dict[Path, dict[str, bytes]] = {folder: {} for folder in spec.search_path}
    user_folders = [folder for folder in spec.search_path if not folder.is_relative_to(files.CATALOG)]
    size = 0
    for folder, path in modules.files_of(spec.imports, user_folders):
        if (size := size + path.stat().st_size) > MAX_BYTES:
            cause = f"the imports of {spec.op} are over the limit of {MAX_BYTES >> 20} MiB for a cluster"
            name = path.relative_to(folder).parts[0].partition(".")[0]
            raise UsageError(f"{cause}. Install {name} on the workers, and move it from beside the spec.")
        contents[folder][path.relative_to(folder).as_posix()] = path.read_bytes()
    return tuple(
        Folder(None, tuple(sorted(kept.items())))
        if folder in user_folders
        else Folder(str(folder.relative_to(files.CATALOG)))
        for folder, kept in contents.items()
    )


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
