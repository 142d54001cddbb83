"""Looks for memory faults in a program's kernels: an access out of bounds, a read of what nothing wrote, and a race.

A sound kernel may read unwritten memory and mask it away. And it may use an output as scratch, for which its cores
then race. So those two are faults only if the program's results change with what such memory holds.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np

from .jax_internals.tpu_interpreter import Access, Buffer, InterpretedProgram, NotInterpretedError

MOST_ACCESSES = 12_000
"""The limit for the runs that one case needs. Each access is a callback, and the check must end before a timeout."""
_TOO_LARGE = "a case makes too many reads and writes for Pallas's TPU interpreter"
_FILLS = ("neutral", "greatest", "least")
"""What such memory holds, one run after another. NaN alone would get past `fmax` and `nan_to_num`."""


class MemoryFaultError(Exception):
    """The first line of the message names the fault and the kernel. The others say where it happened."""


class MemoryCheck:
    """The memory check of one traced function."""

    def __init__(self, jaxpr: Any, *, all_is_defined: bool = True) -> None:
        """Unless `all_is_defined`, a result may rightly be unwritten. Raises NotInterpretedError."""
        self.program = InterpretedProgram(jaxpr)
        self.checks = ["out of bounds", *(["unwritten memory"] if all_is_defined else []), "races"]
        self.accesses = 0
        """How many reads and writes have been simulated, in all cases."""

    def run(self, inputs: Sequence[Any]) -> None:
        """Raises MemoryFaultError, or NotInterpretedError if the interpreter can't run the case."""
        first = _Shadow()
        results = self._results(inputs, first)
        if first.latest is None:
            raise NotInterpretedError("no kernel ran")

        def changes_with(fill: str, sites: Collection[_Site]) -> bool:
            return not all(map(_are_alike, results, self._results(inputs, _Shadow(fill, sites))))

        # A race can leave a core with unwritten memory, so it is named first.
        suspects = sorted(first.suspects, key=lambda site: not site.is_race)
        if not (suspects := [site for site in suspects if site.is_race or "unwritten memory" in self.checks]):
            return
        if first.accesses * len(_FILLS) > MOST_ACCESSES:
            raise NotInterpretedError(_TOO_LARGE)
        fill = next((fill for fill in _FILLS[1:] if changes_with(fill, suspects)), None)
        # A program whose results vary by themselves shows nothing.
        if fill and not changes_with(fill, ()):
            site = next((site for site in suspects[:-1] if changes_with(fill, [site])), suspects[-1])
            raise MemoryFaultError(first.suspects[site])

    def _results(self, inputs: Sequence[Any], shadow: _Shadow) -> list[Any]:
        try:
            return self.program.run(inputs, shadow)
        except (MemoryFaultError, NotInterpretedError):
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".partition("\n")[0][:150].rstrip(" .:")
            raise NotInterpretedError(f"Pallas's TPU interpreter can't run it ({cause})") from None
        finally:
            self.accesses += shadow.accesses


class _Site(NamedTuple):
    """A place where a kernel meets values that could be any."""

    kernel: Any
    buffer: Buffer
    line: str
    is_race: bool = False


class _Shadow:
    """Follows, through one run, which elements of memory have been written, and which were raced for."""

    def __init__(self, fill: str = _FILLS[0], sites: Collection[_Site] = ()) -> None:
        """Other sites than these get the first fill."""
        self.fill, self.sites = fill, sites
        self.written: dict[Any, Any] = {}
        self.contested: dict[Any, Any] = {}
        self.suspects: dict[_Site, str] = {}
        """The message for the first access at each site."""
        self.latest: tuple[Access, str] | None = None
        self.accesses = 0

    def allocated(self, buffer: Buffer, key: Any, values: Any) -> None:
        self.written[key] = np.full(values.shape, buffer.is_given)
        self.contested.pop(key, None)

    def before(self, access: Access, verb: str, mask: Any) -> None:
        self.latest, self.accesses = (access, verb), self.accesses + 1
        if self.accesses > MOST_ACCESSES:
            raise NotInterpretedError(_TOO_LARGE)
        written = self.written[access.key]
        if mask is None and not all(map(_is_inside, access.region, written.shape, [access] * written.ndim)):
            size = f", which has the shape {list(written.shape)}"
            padded = "" if access.is_by_kernel else " when it is padded to whole blocks"
            raise MemoryFaultError(_message(f"a {verb} out of bounds", access, f"{_deed(access, verb)}{size}{padded}."))
        if verb == "write":
            part = written[(*access.region, ...)]
            part |= True if mask is None else mask[tuple(map(slice, part.shape))]

    def read(self, access: Access, values: Any) -> Any:
        written = self.written[access.key]
        if not (known := written[access.region]).all():
            site = _Site(access.kernel, access.buffer, _line_of(access))
            if site not in self.suspects:
                self.suspects[site] = _unwritten(access, known)
            values = self._filled(values, ~known, site)
        if access.key in self.contested:
            values = self._filled(values, self.contested[access.key][access.region], _race_for(access))
        if access.buffer.is_output_block and not access.is_by_kernel:
            # The interpreter would leave this block's values for the next, where they would hide a missing write.
            written[...] = False
        return values

    def _filled(self, values: Any, where: Any, site: _Site) -> Any:
        return np.where(where, _filler(self.fill if site in self.sites else _FILLS[0], values.dtype), values)

    def raced(self) -> None:
        assert self.latest
        access, verb = self.latest
        other = "Another core or a copy in flight" if access.kernel.has_copies else "Another core"
        use = "writes" if verb == "read" else "uses"
        message = _message("a race", access, f"{_deed(access, verb)}. {other} {use} it too, in no fixed order.")
        if access.is_by_kernel or verb == "read":
            raise MemoryFaultError(message)
        self.suspects.setdefault(_race_for(access), message)
        self.contested.setdefault(access.key, np.zeros_like(self.written[access.key]))[access.region] = True


def _race_for(access: Access) -> _Site:
    return _Site(access.kernel, access.buffer, "", is_race=True)


def _is_inside(index: Any, size: int, access: Access) -> bool:
    if not isinstance(index, slice):
        # In a kernel's code, as in NumPy, -1 is the last element.
        return bool((-size if access.is_by_kernel else 0) <= index < size)
    touched = range(index.start, index.stop, index.step or 1)
    return not touched or (touched[0] >= 0 and touched[-1] < size)


def _filler(fill: str, dtype: Any) -> Any:
    if dtype.kind == "b":
        return np.array(fill == "greatest")
    is_float = jax.numpy.issubdtype(dtype, np.floating)
    limits: Any = jax.numpy.finfo(dtype) if is_float else jax.numpy.iinfo(dtype)  # type: ignore[no-untyped-call]
    return np.array({"greatest": limits.max, "least": limits.min}.get(fill, np.nan if is_float else 0), dtype)


def _are_alike(one: Any, other: Any) -> bool:
    return bool(((one == other) | ((one != one) & (other != other))).all())


def _line_of(access: Access) -> str:
    """Returns the line of the kernel's code that makes an access, or else the line that defines the kernel."""
    outside = (f"{file}:{line}" for file, line in access.frames if "/jax/_src/" not in file)
    return next(outside, access.kernel.line)


def _range(index: Sequence[Any]) -> str:
    return f"[{', '.join(f'{at.start}:{at.stop}' if isinstance(at, slice) else str(at) for at in index) or '...'}]"


def _step(access: Access) -> str:
    return f"At the step {list(access.kernel.step)} of the grid" if access.kernel.step else "In its one step"


def _deed(access: Access, verb: str) -> str:
    who = "the kernel" if access.is_by_kernel else "the index map's block"
    return f"{_step(access)}, {who} {verb}s {_range(access.region)} of {access.buffer.name}"


def _unwritten(access: Access, known: Any) -> str:
    missing = np.argwhere(~known)
    if access.is_by_kernel:
        detail = f"{_deed(access, 'read')}, and {len(missing):,} of those elements have not been written"
        return _message("a read of memory that nothing wrote", access, f"{detail}. The results depend on them.")
    box = _range(list(map(slice, missing.min(0), missing.max(0) + 1)))
    when = f"{_step(access)}, the block is copied out" if access.buffer.is_output_block else "The kernel ends"
    detail = f"{when} with {len(missing):,} elements of {access.buffer.name} unwritten, within {box}."
    return _message("an output that nothing wrote", access, detail)


def _message(fault: str, access: Access, detail: str) -> str:
    line = _line_of(access)
    # Source that was never in a file has no line to look at.
    place = [f"It is at {line}."] if line and not line.startswith("<") else []
    return "\n".join([f"{fault}, in the kernel {access.kernel.name}", detail, *place])
