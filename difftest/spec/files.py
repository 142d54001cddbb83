"""Where spec files are."""

import os
from functools import cache
from pathlib import Path

SUFFIXES = (".yaml", ".yml")

# The wheel has the catalog inside the package; a checkout has it alongside.
_PACKAGE = Path(__file__).resolve().parent.parent
CATALOG = _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent / "specs"


def is_file(path: Path) -> bool:
    """False, rather than an error, for a name that no file could have."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def is_spec_name(name: str) -> bool:
    """Names that start with '_' are parts for other specs to extend; with '.', hidden."""
    return name.lower().endswith(SUFFIXES) and not name.startswith(("_", "."))


def under(folder: Path) -> list[Path]:
    """The specs in a folder and below."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "site-packages"]
        found += [Path(parent, name) for name in names if is_spec_name(name)]
    return sorted(found)


@cache
def catalog_by_stem() -> dict[str, Path]:
    """Each file of the catalog is named after its op."""
    return {path.stem: path for path in under(CATALOG)}


@cache
def catalog_folders() -> tuple[Path, ...]:
    """Its modules have distinct names, so one search path serves all its ops and the backend need not restart."""
    return tuple(sorted({path.parent for path in CATALOG.rglob("*.py")}))
