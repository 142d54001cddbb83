"""Finds spec files, in a user's folders and in the catalog."""

import os
from functools import cache
from pathlib import Path

SUFFIXES = (".yaml", ".yml")

# The wheel has the catalog inside the package; a checkout has it alongside.
_PACKAGE = Path(__file__).resolve().parent.parent
CATALOG = _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent / "specs"


def is_file(path: Path) -> bool:
    """Whether `path` is a file. A name that no file could have gives False, and not an error."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def is_spec_name(name: str) -> bool:
    """Whether a file name is that of a spec. A leading '_' marks a part for specs to extend, and '.' a hidden file."""
    return name.lower().endswith(SUFFIXES) and not name.startswith(("_", "."))


def under(folder: Path) -> list[Path]:
    """Returns the spec files in a folder and its subfolders."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "site-packages"]
        found += [Path(parent, name) for name in names if is_spec_name(name)]
    return sorted(found)


@cache
def catalog_by_stem() -> dict[str, Path]:
    """Returns the catalog's files by op, since each is named after its op."""
    return {path.stem: path for path in under(CATALOG)}


@cache
def catalog_folders() -> tuple[Path, ...]:
    """Returns the catalog's folders of modules. No names clash, so one import path serves every op."""
    return tuple(sorted({path.parent for path in CATALOG.rglob("*.py")}))
