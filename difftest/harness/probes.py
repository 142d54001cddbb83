"""Finds out a backend's habits by running small programs on it. Each runs once, when a verdict first needs it."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary, proxy

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array, DType
from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.oracle.habits import Float32Pairs, Habits
from difftest.program.batch import Outputs
from difftest.program.source import source_of
from difftest.spec.loader import unfiled_spec

_DOUBLES = np.array([np.pi, -1 / 3, 1e20 / 7, 1e-20 / 7, 1e300, -np.inf])


class ProbedHabits(Habits):
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._results: dict[tuple[str, DType], Outputs] = {}

    def flushes(self, dtype: DType) -> bool:
        real = dtypes.real_of(dtype)
        tiny = dtypes.precision(real).tiny
        # A subnormal operand, and a subnormal result of normal ones.
        x, y = (numbers.cast(np.tile(pair, 32), real) for pair in ([tiny / 2, tiny], [2, 0.5]))
        return any((result == 0).any() for result in self._run("x * y, x + x", x, y))

    def float64_emulation(self) -> Float32Pairs | None:
        """Only a backend whose float64 is bit for bit such a pair counts. Any other loss of digits is a defect."""
        for result in self._run("jnp.where(y > 0, x, y)", _DOUBLES, np.ones_like(_DOUBLES)):
            for pairs in map(Float32Pairs, (True, False)):
                if result.shape == _DOUBLES.shape and numbers.identical(result, pairs.held(_DOUBLES)).all():
                    return pairs
        return None

    def findings(self) -> dict[str, str]:
        """Describes the backend's arithmetic in each dtype that has been probed so far."""
        return {name: self._finding(name) for name in sorted({dtype.name for _, dtype in self._results})}

    def agree(self, findings: Mapping[str, str]) -> bool:
        """Whether the backend's arithmetic is as earlier findings describe it."""
        return all(self._finding(name) == finding for name, finding in findings.items())

    def _finding(self, name: str) -> str:
        return repr((self.flushes(dtypes.named(name)), name == "float64" and self.float64_emulation()))

    def _run(self, expression: str, x: Array, y: Array) -> Outputs:
        """Returns no outputs if the backend fails."""
        if (key := (expression, x.dtype)) not in self._results:
            spec = unfiled_spec("probe", {"inputs": {"x": {}, "y": {}}, "impl": {"numpy": "x", "jax": expression}})
            source = source_of(build(spec, x.dtype.name, "jit", Preferred({"shape": x.shape})))
            try:
                self._results[key] = run_case(self._backend, source, [x, y])
            except KernelError:
                self._results[key] = ()
        return self._results[key]


_by_backend: WeakKeyDictionary[Backend, ProbedHabits] = WeakKeyDictionary()


def habits_of(backend: Backend) -> ProbedHabits:
    return _by_backend.setdefault(backend, ProbedHabits(proxy(backend)))
