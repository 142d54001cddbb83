"""The ways of running a kernel."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    name: str
    source: str
    """Defines `run` from `kernel`. Both take the inputs in order."""


MODES = {
    mode.name: mode
    for mode in [
        Mode("jit", "run = jax.jit(kernel)"),
        Mode("eager", "def run(*inputs):\n    return kernel(*map(jax.device_put, inputs))"),
    ]
}
