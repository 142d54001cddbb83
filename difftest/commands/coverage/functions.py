"""Says which of JAX's public functions some specs check, and why the others are left out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from difftest.spec.functions import callers_by_function, usual_spelling
from difftest.spec.op_names import SYNONYMS
from difftest.spec.outlines import Outline
from difftest.spec.schema import OpSpec

MODULES = (
    *("jax.numpy", "jax.numpy.linalg", "jax.numpy.fft", "jax.nn", "jax.image"),
    *(f"jax.scipy.{name}" for name in ("special", "stats", "linalg", "signal", "ndimage", "fft")),
    *(f"jax.scipy.{name}" for name in ("integrate", "cluster.vq", "sparse.linalg", "optimize")),
)
"""The modules whose functions are counted. Each distribution in jax.scipy.stats is a module within it."""

_NOT_NUMERIC = {
    "it asks about a shape or a type": """
        jnp.broadcast_shapes jnp.can_cast jnp.einsum_path jnp.iscomplexobj jnp.isdtype jnp.isrealobj jnp.isscalar
        jnp.issubdtype jnp.iterable jnp.ndim jnp.promote_types jnp.result_type jnp.shape jnp.size
    """,
    "it prints, or reads or writes data on the host": """
        jnp.array_repr jnp.array_str jnp.get_printoptions jnp.printoptions jnp.set_printoptions jnp.from_dlpack
        jnp.frombuffer jnp.fromfile jnp.fromiter jnp.fromstring jnp.load jnp.save jnp.savez
    """,
    "it returns a function or a setting": "jnp.frompyfunc jax.nn.get_scaled_dot_general_config",
    "its values are left open": "jnp.empty jnp.empty_like",
}
_LEFT_OUT = {
    "the shape of its result depends on values, so it can't be compiled": "jnp.trim_zeros",
    "it needs cuDNN's block-scaled formats": "jax.nn.scaled_dot_general jax.nn.scaled_matmul",
    "it stops at a tolerance of the caller's, so no rounding error bounds its result": """
        jax.scipy.sparse.linalg.bicgstab jax.scipy.sparse.linalg.cg jax.scipy.sparse.linalg.gmres
        jax.scipy.optimize.minimize
    """,
}
NO_SPEC = "no spec calls it"


@dataclass(frozen=True)
class FunctionCoverage:
    ops_by_function: dict[str, list[str]]
    left_out: dict[str, str]
    """The numeric functions that no spec checks, each with the reason."""
    not_numeric: dict[str, str]

    @property
    def numeric(self) -> int:
        return len(self.ops_by_function) + len(self.left_out)


def _by_function(groups: dict[str, str]) -> dict[str, str]:
    return {name: reason for reason, names in groups.items() for name in names.split()}


def function_coverage(exported: Iterable[str], specs: Sequence[OpSpec]) -> FunctionCoverage:
    """Sorts the functions that a version of JAX exports from `MODULES`."""
    callers = callers_by_function(list(map(Outline.of, specs)))
    not_numeric, reasons = _by_function(_NOT_NUMERIC), _by_function(_LEFT_OUT)
    found = FunctionCoverage({}, {}, {})
    for name in sorted(map(usual_spelling, exported)):
        if ops := callers.get(name) or callers.get(SYNONYMS.get(name, name)):
            found.ops_by_function[name] = [spec.op for spec in ops]
        elif name in not_numeric:
            found.not_numeric[name] = not_numeric[name]
        else:
            found.left_out[name] = reasons.get(name, NO_SPEC)
    return found
