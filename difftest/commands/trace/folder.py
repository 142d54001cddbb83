"""Finds the distinct modules in a folder: a dump of JAX or XLA, a test suite, or a capture."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from difftest.errors import UsageError
from difftest.runs import journal

MOST_FILES = 100_000
_SUFFIXES = (".mlir", ".mlirbc", ".bc", ".stablehlo", ".hlo", ".pb", ".bin")
_FROM_XLA = re.compile(r"module_\d+\.")
_BEFORE_THE_PASSES = re.compile(r"(.*before_optimizations)(\.txt|\.hlo\.pb)")
_NOT_THE_PROGRAM = re.compile(
    rb"(?m)^(?:#loc|//|\d+ [{\"]).*$| ?loc\((?:[^()]|\([^()]*\))*\)"
    rb"|, metadata=\{[^}]*\}|(?:module @|HloModule )[\w.$-]+"
)
"""Locations, comments and the module's name."""


class ModuleFile(NamedTuple):
    path: Path
    copies: tuple[Path, ...]
    digest: str


def _files_in(folder: Path) -> Iterator[Path]:
    """Leaves out hidden files, XLA's folder for each module, and the folders of runs, whose repros are modules too."""
    for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
        if not path.is_dir():
            yield path
        elif not (path.is_symlink() or _FROM_XLA.search(path.name) or (path / journal.NAME).exists()):
            yield from _files_in(path)


def _holds_a_module(path: Path) -> bool:
    if _FROM_XLA.search(path.name):  # XLA dumps much else, and its later modules can't be compiled again.
        return bool(_BEFORE_THE_PASSES.fullmatch(path.name))
    if path.suffix.lower() != ".txt" or not path.is_file():
        return path.suffix.lower() in _SUFFIXES
    with path.open("rb") as file:
        return bool(re.search(rb"(?m)^\W*(HloModule|module|func\.func) \S", file.read(2**16)))


def _digest(*paths: Path) -> str:
    total = hashlib.sha256()
    for path in paths:
        try:
            with path.open("rb") as file:
                is_text = path.suffix in (".mlir", ".txt", ".hlo")
                total.update(
                    b" ".join(_NOT_THE_PROGRAM.sub(b"", file.read()).split())
                    if is_text
                    else hashlib.file_digest(file, "sha256").digest()
                )
        except OSError:  # It is reported when its turn comes.
            total.update(bytes(path))
    return total.hexdigest()


def modules_in(folder: Path) -> list[ModuleFile]:
    """Raises UsageError if there are none, or too many files."""
    paths = []
    for count, path in enumerate(_files_in(folder), 1):
        if count > MOST_FILES:
            raise UsageError(f"{folder} has more than {MOST_FILES:,} files, which is the limit.")
        paths += [path] * _holds_a_module(path)
    alike, present = defaultdict[str, list[Path]](list), set(paths)
    for path in paths:
        stem, told_by = _BEFORE_THE_PASSES.sub(r"\1", path.name), path
        text, proto = path.with_name(f"{stem}.txt"), path.with_name(f"{stem}.hlo.pb")
        if {text, proto} <= present:
            if path == text:
                continue
            # The proto has the large constants that the text leaves out, and numbers that differ from copy to copy.
            told_by = proto if b"{...}" in text.read_bytes() else text
        alike[_digest(told_by, *filter(Path.is_file, [path.with_suffix(".npz")]))].append(path)
    if not alike:
        kinds = "files of StableHLO or HLO, and in a dump of XLA for those named before_optimizations"
        raise UsageError(f"{folder} has no module. difftest looks for {kinds}.")
    return [ModuleFile(first, tuple(others), digest) for digest, (first, *others) in alike.items()]
