"""Runs the JAX side of one program on vectors of any length."""

import math
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.commands.accuracy.records import Fault
from difftest.commands.accuracy.values.blocks import BLOCK, Inputs, Ramps, length_of, taken
from difftest.commands.accuracy.values.programs import takes_any_vector
from difftest.harness import support
from difftest.oracle.judge import right_dtype
from difftest.program.batch import Outputs
from difftest.program.chooser import NotApplicableError
from difftest.program.modes.base import code
from difftest.program.program import Program
from difftest.program.source import source_of
from difftest.records import JAX
from difftest.spec import expressions

_MOST_FAILURES = 24
"""This many failures are enough to halve a block down to one value."""
_SHORTEST = 1024
_MAPPED = """
    @jax.jit
    def run(*inputs):
        shaped = [values.reshape(-1, *shape) for values, shape in zip(inputs, {shapes})]
        return jax.tree_util.tree_map(lambda values: values.reshape(-1), jax.vmap(kernel)(*shaped))
"""
_RAMPS = """
    np.empty(2**24, np.uint8)  # Freeing it makes malloc keep what it gets back, rather than fault pages in again.

    def run(starts, run=run, ramp=np.arange({length}, dtype=np.uint32)):
        results = []
        for start in np.asarray(starts):
            # By NumPy and outside jit, so that the compiler knows nothing of the values.
            for result in map(np.asarray, jax.tree_util.tree_leaves(run((ramp + start).view({dtype!r})))):
                assert result.shape == ramp.shape
                bits = result.view("u%d" % result.itemsize)
                results.append(result[:1].copy() if bits[0] == bits[-1] and (bits == bits[0]).all() else result)
        return results
"""


class Kernel:
    def __init__(self, program: Program, backend: Backend, outputs: int) -> None:
        self.program = program
        self.backend = backend
        self.outputs = outputs
        self.fault: Fault | None = None
        self.longest = BLOCK
        """The most values to send at once. It falls if a block outlasts the timeout, and its halves don't."""
        self.source = source_of(program)
        shapes = [operand.shape for operand in program.operands.values()]
        self.multiple = math.prod(shapes[0])
        # The ramps are made by Python code, which only a JAX process runs.
        self.takes_ramps = BLOCK % self.multiple == 0 and backend.options.kind == JAX
        is_flat = takes_any_vector(program) and not expressions.free_names(program.spec.impl.jax) & {*program.dims}
        if not is_flat:
            self.source = replace(self.source, body=f"{self.source.body}\n{code(_MAPPED).format(shapes=shapes)}")

    def __call__(self, inputs: Inputs) -> Outputs:
        """Runs the program on vectors of inputs. Raises KernelError if the backend fails."""
        length = length_of(inputs)
        # Each new length needs a compile, so the inputs are padded to one of a few lengths.
        padded = -(-max(2 ** (length - 1).bit_length(), _SHORTEST) // self.multiple) * self.multiple
        arrays = [values if padded == length else np.resize(values, padded) for values in inputs.values()]
        outputs = run_case(self.backend, self.source, arrays)
        self._check(outputs, padded)
        return tuple(array[:length] for array in outputs)

    def on_ramps(self, ramps: Ramps) -> list[Outputs] | None:
        """Runs blocks of consecutive bit patterns that the backend generates itself, and returns each block's outputs.

        An output that is constant over its block, as most are, comes back as one element. None means that the request
        failed or is not possible, and that the blocks must be sent one by one.
        """
        if self.fault or not self.takes_ramps:
            return None
        wrapper = code(_RAMPS).format(length=BLOCK, dtype=ramps.dtype.name)
        try:
            source = replace(self.source, body=f"{self.source.body}\n{wrapper}", lends_outputs=True)
            arrays = run_case(self.backend, source, [ramps.starts])
            each = len(arrays) // len(ramps.starts)
            self._check(tuple(array[:1] for array in arrays[:each]), 1)
        except KernelError:
            # The backend may only be slow, and then each further request would wait for the timeout too.
            self.takes_ramps = False
            return None
        return [arrays[start : start + each] for start in range(0, len(arrays), each)]

    def answers(self, inputs: Inputs) -> Iterator[tuple[Inputs, Outputs]]:
        """Yields pieces of the inputs with their outputs. A piece that fails is halved, to isolate the cause."""
        starts = range(0, 0 if self.fault else length_of(inputs), self.longest)
        pieces = deque(taken(inputs, slice(start, start + self.longest)) for start in starts)
        failures, deadline, is_only_slow = 0, math.inf, True
        while pieces and failures < _MOST_FAILURES and time.monotonic() < deadline:
            piece = pieces.popleft()
            try:
                outputs = self(piece)
            except KernelError as error:
                failures += 1
                deadline = min(deadline, time.monotonic() + 2 * self.backend.options.timeout)
                self.fault = self._fault_of(error, piece)
                is_only_slow &= self.fault.kind == "timeout" and self.fault.values > 1
                if self.fault.values > 1:
                    half = self.fault.values // 2
                    pieces += [taken(piece, slice(half)), taken(piece, slice(half, None))]
            else:
                yield piece, outputs
        if failures and self.fault and is_only_slow and not pieces:
            self.longest, self.fault = self.fault.values // 2, None

    def _check(self, outputs: Outputs, length: int) -> None:
        if len(outputs) != self.outputs:
            raise _MisfitError("error", f"it gave {len(outputs)} outputs, and the reference gives {self.outputs}")
        for index, array in enumerate(outputs):
            if array.shape != (length,):
                raise _MisfitError("error", f"it gave the shape {list(array.shape)} for inputs of shape [{length}]")
            if array.dtype != (right := right_dtype(self.program, index, array.dtype)):
                raise _MisfitError("error", f"it gave {array.dtype}, and the spec asks for {right}")

    def _fault_of(self, error: KernelError, inputs: Inputs) -> Fault:
        if isinstance(error, _MisfitError):
            return Fault(kind="error", message=str(error))
        try:
            kind = support.evidence_of(error, self.program, self.backend).symptom.kind
        except (support.UnsupportedError, NotApplicableError) as refusal:
            return Fault(kind="unsupported", message=str(refusal))
        ends = {name: (numbers.to_json(values[0]), numbers.to_json(values[-1])) for name, values in inputs.items()}
        kind = "error" if kind == "mismatch" else kind
        return Fault.model_validate({"kind": kind, "message": str(error), "values": length_of(inputs), "between": ends})


class _MisfitError(KernelError):
    """The outputs are not of the kind that the spec describes, whatever the values."""
