"""What a run compared, and on what."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from difftest.records import JAX, BackendInfo, Record

if TYPE_CHECKING:
    from difftest.report.findings import FindingsReport

_MOST_NAMED = 6


def _some(names: list[str]) -> str:
    return ", ".join(names) if 0 < len(names) <= _MOST_NAMED else f"{len(names):,}"


def _changed(record: Record) -> str:
    return ", ".join(
        f"{name}: {value}" for name, value in record.model_dump(mode="json", exclude_defaults=True).items()
    )


def _recorded(pairs: Iterable[tuple[str, object]]) -> str:
    return ", ".join(name if value is None else f"{name}: {value}" for name, value in pairs)


def of_backend(backend: BackendInfo) -> dict[str, str]:
    versions = f"JAX {backend.jax}, jaxlib {backend.jaxlib}, NumPy {backend.numpy}, Python {backend.python}"
    return {
        "Device": f"{backend.device}, {backend.platform}",
        "Versions": versions if backend.kind == JAX else f"{backend.title}, {versions}",
        **({"XLA flags": backend.xla_flags or "none"} if backend.kind == JAX else {}),
        **({"Environment": _recorded(backend.variables)} if backend.variables else {}),
        **({"Overridden": _recorded(backend.overridden)} if backend.overridden else {}),
    }


def of(report: "FindingsReport") -> dict[str, str]:
    results = report.results
    started, backend, asked = results.started, results.backend, results.started.options
    ops, dtypes, modes = (list(dict.fromkeys(key[axis] for key in results.by_target)) for axis in range(3))
    facts = {"Ops": _some(ops), "Dtypes": _some(dtypes), "Modes": _some(modes)}
    facts |= of_backend(backend) if backend else {}
    options = asked.backend
    facts |= {
        "Profile": options.name,
        "Settings": _recorded(options.recorded_settings.items()),
        "Variables": _recorded(options.recorded_env),
        "Against": options.against.name + (", bit for bit" if options.bitwise else "") if options.against else "",
        "Declared": _changed(options.numerics),
        "Limits": _changed(asked.limits),
        "Excluded": ", ".join(asked.exclude),
        "Inputs": asked.inputs or "",
        "Last good": f"{options.last_good.name}, {results.last_good.title}"
        if options.last_good and results.last_good
        else "",
        **report.facts(),
        "Baseline": asked.baseline or "",
        "Budget": f"{results.budget:,g} s" if results.budget else "",
        "Shard": "/".join(map(str, asked.shard or ())),
        "Started": f"{started.time}, difftest {started.version}",
    }
    return {name: value for name, value in facts.items() if value}
