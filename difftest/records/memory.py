"""The record of what was checked of the memory of Pallas kernels."""

from collections.abc import Iterable

from difftest.records.base import Record


class MemoryChecks(Record):
    """The memory checks of some programs that have kernels."""

    cases: int = 0
    """How many cases were checked."""
    checks: tuple[str, ...] = ()
    """The faults that were looked for."""
    unchecked: tuple[str, ...] = ()
    """The reasons why some kernels or cases were not checked."""

    @classmethod
    def joined(cls, parts: Iterable["MemoryChecks | None"]) -> "MemoryChecks | None":
        """Returns None if no part has a kernel."""
        if not (given := list(filter(None, parts))):
            return None
        return cls(
            cases=sum(part.cases for part in given),
            checks=tuple(sorted({check for part in given for check in part.checks})),
            unchecked=tuple(sorted({reason for part in given for reason in part.unchecked})),
        )
