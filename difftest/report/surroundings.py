"""Says what about a backend's version and settings bears on a run's verdict."""

from difftest.backends.standalone import jax_internals
from difftest.records import BackendInfo


def notes(backend: BackendInfo | None) -> list[str]:
    if backend is None:
        return []
    lines = []
    if backend.steering:
        lines.append(
            f"The backend ran with {', '.join(f'{name}={value}' for name, value in backend.steering.items())}."
        )
    if backend.overridden:
        held = ", ".join(f"{name} at {value}" for name, value in backend.overridden)
        lines.append(f"Held {held}, since what was set would have spoilt the test.")
    if jax_internals.is_too_new(backend.jax):
        advice = "An error may come from a change in JAX that difftest doesn't know of."
        lines.append(f"{jax_internals.support_for(backend.jax)} {advice}")
    return lines
