"""Writes modules and their inputs into a capture's folder. It runs in the script's process, and needs only NumPy."""

from __future__ import annotations

import contextlib
import itertools
import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np


class Keeper:
    """Nothing that goes wrong here reaches the script. It is written to left-out.log."""

    def __init__(self, folder: str, most_bytes: int) -> None:
        self.folder, self.most_bytes, self.numbers = Path(folder), most_bytes, itertools.count()

    def keep_module(self, name: str, text: Callable[[], str]) -> Path | None:
        try:
            self._make_sure_of_room(len(content := text().encode()))
            stem = re.sub(r"\W+", "_", name)[:80]
            while True:  # The script may have several processes.
                path = self.folder / f"{next(self.numbers):04}-{stem}.mlir"
                with contextlib.suppress(FileExistsError), path.open("xb") as file:
                    file.write(content)
                    return path
        except Exception as error:
            self._log(f"the module {name}, since {error}")
        return None

    def keep_inputs(self, module: Path, arrays: Sequence[Any]) -> None:
        unfinished = module.with_name(f".{module.stem}")
        try:
            self._make_sure_of_room(sum(array.nbytes for array in arrays))
            with zipfile.ZipFile(unfinished, "w") as archive:
                for number, array in enumerate(arrays):
                    with archive.open(f"arr_{number}.npy", "w", force_zip64=True) as member:
                        copy = np.array(array)  # A view would keep a buffer from being donated.
                        np.save(member, copy if copy.dtype.isbuiltin == 1 else copy.view(f"V{copy.itemsize}"))
            unfinished.rename(module.with_suffix(".npz"))
        except Exception as error:
            unfinished.unlink(missing_ok=True)
            self._log(f"the inputs of {module.name}, since {error}")

    def _make_sure_of_room(self, size: int) -> None:
        kept = (path for path in self.folder.iterdir() if not path.name.startswith("."))
        if size + sum(path.stat().st_size for path in kept) > self.most_bytes:
            raise ValueError(f"{size / 2**20:,.1f} MiB more would pass --max-mib {self.most_bytes >> 20}")

    def _log(self, line: str) -> None:
        with contextlib.suppress(OSError), (self.folder / "left-out.log").open("a", encoding="utf-8") as log:
            log.write(f"{' '.join(line.split())}.\n")
