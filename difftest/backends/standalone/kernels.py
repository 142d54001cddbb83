"""Decides on which cases of a program its Pallas kernels get a memory check, and keeps count of those."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import jax
import numpy as np

from .errors import MEMORY_FAULT, KernelError
from .jax_internals import jaxprs, pallas, settings

if TYPE_CHECKING:
    from .memory_faults import MemoryCheck

_Result = TypeVar("_Result")


def with_kernels_interpreted(action: Callable[[], _Result]) -> _Result:
    """Does what may lower a kernel. If that is what first imports Pallas, it is done again."""
    if not pallas.is_imported():
        try:
            result = action()
        except Exception:
            if not pallas.is_imported():
                raise
            # A jitted function whose first call has failed is compiled again at every later one.
            jax.clear_caches()  # type: ignore[no-untyped-call]
        else:
            if not pallas.is_imported():
                return result
    with pallas.interpreted_on_cpu():
        return action()


class Kernels:
    """The kernels of one source, if it has any. The memory check is slow, so it is made only where it can tell more.

    That is on the first case of some shapes, and on each with other integers if those may steer a kernel's
    addresses, until the program has had its share.
    """

    def __init__(self, function: Callable[..., Any] | None, module: dict[str, Any]) -> None:
        self._function, self._module = function, module
        self._notes: list[dict[str, Any]] = []
        self._types: object = None
        """The shapes and dtypes that the function was last traced for."""

    def taken_notes(self) -> list[dict[str, Any]]:
        """Returns the fields of a `MemoryChecks` for each case that had kernels since the last call."""
        notes, self._notes = self._notes, []
        return notes

    def leave_unchecked(self, inputs: Sequence[Any], reason: str) -> None:
        if self._are_called_on(inputs):
            self._notes.append({"unchecked": [reason]})

    def checked(self, run: Callable[[Sequence[Any]], _Result], inputs: Sequence[Any]) -> _Result:
        """Runs a case, after its memory check if one is due. Raises KernelError for a memory fault."""
        earlier = len(self._notes)
        self._check_if_due(inputs)
        try:
            return run(inputs)
        except Exception:
            # If the program doesn't run at all, that is why the TPU interpreter could not run it.
            self._notes[earlier:] = [note if note.get("cases") else {} for note in self._notes[earlier:]]
            raise

    def _check_if_due(self, inputs: Sequence[Any]) -> None:
        if self._module["memory"] == "none" or not self._are_called_on(inputs):
            return
        inputs = list(map(np.asarray, inputs))
        key = hash(tuple(array.tobytes() for array in inputs if self._is_steered and array.dtype.kind in "biu"))
        if (key in self._done or self._has_had_enough) and self._module["memory"] != "every case":
            self._notes.append({})
        elif (platform := settings.value(settings.DEFAULT_DEVICE).platform) != "cpu":
            self.leave_unchecked(inputs, f"a kernel runs as it is written on {platform}")
        else:
            self._interpret(inputs)
        self._done.add(key)

    def _are_called_on(self, inputs: Sequence[Any]) -> bool:
        if not self._function or not pallas.is_imported():
            return False
        if (types := [(array.shape, array.dtype) for array in inputs]) != self._types:
            self._types, self._jaxpr, self._found = types, None, []
            # A function that can't be traced may run eagerly all the same. If not, the run reports the error.
            with contextlib.suppress(Exception):
                self._jaxpr = jax.make_jaxpr(self._function)(*inputs)
                self._found = pallas.kernels_in(self._jaxpr)
            self._is_steered = any(map(_may_be_steered, self._found))
            self._check: MemoryCheck | None = None
            self._done: set[int] = set()
            self._has_had_enough = False
        return bool(self._found)

    def _interpret(self, inputs: Sequence[Any]) -> None:
        # These imports are late so that a process without kernels is spared them.
        from .jax_internals.tpu_interpreter import NotInterpretedError
        from .memory_faults import MOST_ACCESSES, MemoryCheck, MemoryFaultError

        fault = None
        try:
            self._check = self._check or MemoryCheck(self._jaxpr, all_is_defined=self._module["all_is_defined"])
            self._check.run(inputs)
        except NotInterpretedError as error:
            self._has_had_enough = True
            self.leave_unchecked(inputs, str(error))
            return
        except MemoryFaultError as error:
            fault = KernelError("error", f"{MEMORY_FAULT}{error}")
        assert self._check
        refusal = self._check.program.refusal
        self._notes.append({"cases": 1, "checks": self._check.checks, "unchecked": [refusal] if refusal else []})
        if fault:
            raise fault
        self._has_had_enough = self._check.accesses > MOST_ACCESSES // 2


def _may_be_steered(kernel: Any) -> bool:
    """Whether data may decide an address or a branch, as scalars that are prefetched, read or reduced can."""
    grid = kernel.params["grid_mapping"]
    inner = (each for each in jaxprs.equations_in(kernel.params["jaxpr"]) if not jaxprs.jaxprs_in(each))
    from_arrays = (each for each in inner if any(getattr(x.aval, "shape", ()) for x in each.invars))
    has_scalars = any(x.aval.shape == () for each in from_arrays for x in each.outvars)
    return bool(grid.num_index_operands or grid.num_dynamic_grid_bounds or has_scalars)
