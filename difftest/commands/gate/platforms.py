"""Says whether a backend is the one that a gate file was recorded on."""

import re

from difftest.records import JAX, BackendInfo, BackendOptions


def name_of(backend: BackendInfo) -> str:
    """Returns the kind and the platform, such as "jax on gpu". It leaves out the version and the device's model."""
    return f"{backend.kind} on {backend.device_platform}"


def was_asked_for(options: BackendOptions, recorded_on: str) -> bool:
    """Whether --backend or --device chose a backend that differs from the recorded one.

    A profile of the kind jax chooses no platform unless it names one, and runs on whatever JAX finds.
    """
    if options.device:
        return True
    is_jax_on_both = options.kind == JAX and recorded_on.startswith(f"{JAX} ")
    names_one_platform = bool(re.fullmatch(r"\w+", dict(options.env).get("JAX_PLATFORMS") or ""))
    return bool(options.name) and (not is_jax_on_both or names_one_platform)
