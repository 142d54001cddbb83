"""The ops that graphs are made of."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from difftest.oracle.bounds import ULPS_PER_STEP
from difftest.spec import expressions, files
from difftest.spec.loader import load
from difftest.spec.schema import FUZZ, OpSpec, Tolerance

LEFT_OUT_BY_DEFAULT = frozenset(
    {"collectives", "fft", "kernels", "linalg", "optimizers", "random", "special"}
    | {"arrays", "distributions", "matrices", "polynomials", "sets", "signal", "statistics"}
)
"""The families that seldom fuse, as they have a library, loop or kernel of their own, and those made of other ops."""


def why_not(spec: OpSpec) -> str | None:
    """Returns the reason why an op can't be part of a graph, or None if it can."""
    bounds = [bound for entry in spec.inputs.values() for bound in (entry.min, entry.max) if isinstance(bound, str)]
    reasons = {
        spec.skip.get(FUZZ, ""): True,
        "it needs several devices": spec.devices > 1 or bool(spec.mesh),
        "its reference is in JAX": bool(spec.impl.reference),
        "its result is not unique": not _is_unique(spec.output.compare),
        "it is only accurate normwise": spec.output.error == "normwise",
        "it has a wider tolerance than a graph has": any(map(_is_wide, spec.tolerance.values())),
        "an input has to be prepared": any(entry.prepare for entry in spec.inputs.values()),
        "an input is bounded by another": any(expressions.free_names(bound) & set(spec.inputs) for bound in bounds),
    }
    return next((reason for reason, holds in reasons.items() if reason and holds), None)


def _is_wide(tolerance: Tolerance) -> bool:
    return tolerance.kind == "close" or tolerance.ulp > ULPS_PER_STEP["float32"]


def _is_unique(compare: str | None) -> bool:
    """Whether `output.compare` keeps the result itself, alone or as the first of several things to compare."""
    tree = expressions.parse(compare or "out").body
    return ast.unparse(tree.elts[0] if isinstance(tree, ast.Tuple) and tree.elts else tree) == "out"


@dataclass(frozen=True)
class Ops:
    """The ops that graphs may use. The catalog's go by name alone, so this is small enough to send with each task."""

    names: tuple[str, ...]
    user_specs: Mapping[str, OpSpec]
    """The specs of the ops that are not in the catalog."""

    def spec(self, name: str, like: OpSpec) -> OpSpec:
        """Returns an op's spec with `search_path`, since all of a graph's ops look for modules in the same folders."""
        spec = self.user_specs.get(name) or _from_catalog(name)
        return spec.model_copy(update={"search_path": like.search_path, "shipped_from": like.shipped_from})


@cache
def _from_catalog(name: str) -> OpSpec:
    return load(files.catalog_by_stem()[name])
