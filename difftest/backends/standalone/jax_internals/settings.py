"""Reads and changes JAX's settings. A setting that this JAX lacks has no effect to undo, and is passed over."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import jax

X64, DEFAULT_DEVICE = "jax_enable_x64", "jax_default_device"

ON_CPU = {"jax_platforms": "cpu", "jax_platform_name": ""}
"""Unless these are set before it starts, JAX opens every device that it finds."""

NEUTRAL: dict[str, Any] = {
    # The mode decides what is compiled.
    "jax_disable_jit": False,
    "jax_eager_constant_folding": False,
    "jax_no_tracing": False,
    "jax_no_execution": False,
    # NaN and the infinities are drawn on purpose.
    "jax_debug_nans": False,
    "jax_debug_infs": False,
    "jax_error_checking_behavior_nan": "ignore",
    "jax_error_checking_behavior_divide": "ignore",
    "jax_error_checking_behavior_oob": "ignore",
    # These refuse valid programs, for the sake of a style. The refusal would be taken for the backend's error.
    "jax_allow_f16_reductions": True,
    "jax_allowed_constants_max_bytes": -1,
    "jax_check_static_indices": False,
    "jax_check_tracer_leaks": False,
    "jax_debug_key_reuse": False,
    "jax_disallow_mesh_context_manager": False,
    "jax_legacy_prng_key": "allow",
    "jax_numpy_dtype_promotion": "standard",
    "jax_numpy_rank_promotion": "allow",
    "jax_transfer_guard_device_to_device": "allow",
    "jax_transfer_guard_device_to_host": "allow",
    "jax_transfer_guard_host_to_device": "allow",
    "jax_array_garbage_collection_guard": "allow",
    # The program decides the dtypes.
    "jax_default_dtype_bits": "64",
    "jax_explicit_x64_dtypes": "warn",
}
"""The settings under which a mode would test nothing, or a sound backend would fail, with their harmless values."""

FOR_SPECS: dict[str, Any] = {
    # A spec's reference follows the default stream of random numbers.
    "jax_default_prng_impl": "threefry2x32",
    "jax_enable_custom_prng": False,
    "jax_high_dynamic_range_gumbel": False,
    "jax_legacy_random_uniform": True,
    "jax_random_normal_mode": "low",
    "jax_random_seed_offset": 0,
}
"""What a backend's own process holds besides. In a caller's process, these are a part of what the caller means."""

NO_CACHE = {"jax_enable_compilation_cache": False}
"""A persistent cache would stand in for the compiler under test, and hide the passes that blame leaves out."""

EMBEDDED_CONSTANTS = {"jax_embedded_constants_max_bytes": 2**62}
"""Otherwise JAX turns a large constant into a further argument of the module, which only it knows to pass."""

_STEERING = {
    "jax_cpu_flush_subnormals": True,
    "jax_default_matmul_precision": None,
    "jax_disable_most_optimizations": False,
    "jax_exec_time_optimization_effort": 0.0,
    "jax_optimization_level": "UNKNOWN",
}
"""Settings that change what the compiler does, with their defaults. A caller may have set one without a variable."""


def _holders() -> dict[str, Any]:
    return jax.config._value_holders


def value(name: str) -> Any:
    """Returns a setting that every supported version has, as it is in this thread."""
    return _holders()[name].value


def platforms_named() -> list[str]:
    """Returns the platforms that the settings ask for, the preferred one first."""
    names = next((value(name) for name in reversed(ON_CPU) if name in _holders() and value(name)), "")
    return [name for name in names.split(",") if name]


def _plain(name: str) -> Any:
    """Some versions hold an enum where others hold a string."""
    held = value(name)
    return held.name.lower() if name in NEUTRAL and hasattr(held, "name") else held


def differing(wanted: Mapping[str, Any]) -> dict[str, Any]:
    """Returns those of the wanted settings that are not in force. A guard that is unset allows everything."""
    present = {name: new for name, new in wanted.items() if name in _holders()}
    return {name: new for name, new in present.items() if _plain(name) not in (new, None if new == "allow" else new)}


def steering() -> dict[str, str]:
    """Returns the settings that steer the compiler away from its defaults, as the variables that would set them."""
    return {name.upper(): str(value(name)) for name in differing(_STEERING)}


def update(wanted: Mapping[str, Any]) -> dict[str, Any]:
    """Changes settings for the whole process, and returns the values that would change them back."""
    before = {name: value(name) for name in differing(wanted)}
    for name in before:
        jax.config.update(name, wanted[name])  # type: ignore[no-untyped-call]
    return before


@contextlib.contextmanager
def in_this_thread(wanted: Mapping[str, Any]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for name, new in differing(wanted).items():
            stack.enter_context(_holders()[name](new))
        yield


class Recorder:
    """Stands for `jax.config` while a program's source is loaded, and keeps what that sets in place of setting it."""

    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}

    def update(self, name: str, new: Any) -> None:
        self.settings[name] = new

    def __getattr__(self, name: str) -> Any:
        return getattr(jax.config, name)
