"""The backend of the kind `jax`. It compiles with `jax.jit`, as its users do."""

from __future__ import annotations

import os
import platform
import sys
from collections.abc import Sequence
from typing import Any

import jax
import jaxlib.version
import numpy as np

from . import jax_frontend
from .errors import KernelError, classified
from .partial_jit import Flattened

_PROGRAMS_BETWEEN_CLEARS = 100


class XlaExecutable:
    """A module's source after it has been loaded. JAX compiles it when it is first run."""

    def __init__(self, names: dict[str, Any], module: dict[str, Any]) -> None:
        self.names = names
        self.module = module
        self.x64 = jax.config.values["jax_enable_x64"]
        """What the source set when it was loaded. Another source may have been loaded since."""

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        self._get_ready()
        self._check_devices()
        before, placed = [array.tobytes() for array in inputs], [jax.device_put(array) for array in inputs]
        outputs = self._outputs(placed)
        for number, (given, array) in enumerate(zip(inputs, placed)):  # noqa: B905
            # A kernel may donate its input, and then there is none to look at.
            if array.is_deleted() or array.dtype != given.dtype or np.asarray(array).tobytes() == before[number]:
                continue
            # A device that emulates a dtype, as a TPU does float64, changes its values on the way there.
            fresh = jax.device_put(np.frombuffer(before[number], given.dtype).reshape(given.shape))
            if np.asarray(array).tobytes() != np.asarray(fresh).tobytes():
                raise KernelError("changed input", f"input {number + 1} was changed on the device")
        return outputs

    def run_again(self, inputs: Sequence[Any]) -> list[Any]:
        """Runs a further case of a batch without reading its inputs back, which costs more than most programs do."""
        return self._outputs(inputs) if self.module["modes"][-1] == "jit" else self.run(inputs)

    def _outputs(self, inputs: Sequence[Any]) -> list[Any]:
        if (together := self.module.get("together")) is None:
            returned = self.names["run"](*inputs)
        else:
            returned = Flattened(self.names[self.module["function"]], inputs).run(inputs, together)
        return [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(returned)]

    def answer(self, task: str, inputs: Sequence[Any]) -> dict[str, Any]:
        """Does one of the frontend's tasks."""
        self._get_ready()
        if task == "lower":
            self._check_devices()
        return jax_frontend.TASKS[task](self.names, self.module, inputs)

    def _get_ready(self) -> None:
        if self.module.get("is_kept") and self.x64 != jax.config.values["jax_enable_x64"]:
            jax.config.update("jax_enable_x64", self.x64)  # type: ignore[no-untyped-call]

    def _check_devices(self) -> None:
        needed = self.module["least_devices"]
        if needed > 1 and (available := len(jax.devices(jax.config.values["jax_default_device"].platform))) < needed:
            raise KernelError("skipped", f"it needs {needed} devices, and there are {available}")


class XlaBackend:
    modes, unsupported = None, ()
    """It offers every mode, and says "unsupported" only in the usual words."""

    def __init__(self, settings: dict[str, Any]) -> None:
        flags = os.environ.get("XLA_FLAGS", "")
        if settings["devices"] > 1:
            os.environ["XLA_FLAGS"] = f"{flags} --xla_force_host_platform_device_count={settings['devices']}".strip()
        # A persistent cache would stand in for the compiler under test, and hide the passes that blame leaves out.
        jax.config.update("jax_enable_compilation_cache", False)  # type: ignore[no-untyped-call]
        name, _, index = settings["device"].partition(":")
        device = jax.devices(name or None)[int(index or 0)]
        jax.config.update("jax_default_device", device)  # type: ignore[no-untyped-call]
        sent = np.arange(3, dtype=np.float32)
        if not np.array_equal(returned := np.asarray(jax.device_put(sent)), sent):
            raise RuntimeError(f"an array that was copied to the device as {sent} came back as {returned}")
        self.info = described(device, int(index or 0), flags)
        self._x64 = False
        self._compiles = 0
        self._searched: set[str] = set()

    def compile(self, module: dict[str, Any]) -> XlaExecutable:
        sys.path[:0] = [folder for folder in module["search_path"] if folder not in self._searched]
        self._searched.update(module["search_path"])
        names: dict[str, Any] = {}
        try:
            exec(module["source"], names)
        except (Exception, SystemExit) as error:
            raise classified(error, is_importing=True) from None
        if self._x64 != jax.config.values["jax_enable_x64"]:
            # JAX remembers a module's NumPy constant as float32, and would use that in a float64 program.
            self._x64 = not self._x64
            jax.clear_caches()  # type: ignore[no-untyped-call]
        return XlaExecutable(names, module)

    def tidy(self, compiles: int) -> None:
        """JAX keeps what it has compiled, and clearing its caches late returns no memory."""
        if compiles - self._compiles >= _PROGRAMS_BETWEEN_CLEARS:
            self._compiles = compiles
            jax.clear_caches()  # type: ignore[no-untyped-call]


def described(device: Any, index: int, flags: str) -> dict[str, str]:
    return {
        "kind": "jax",
        "version": jax.__version__,
        "jax": jax.__version__,
        "jaxlib": jaxlib.version.__version__,
        "numpy": np.__version__,
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
        "device": f"{device.platform}:{index} ({device.device_kind})",
        "xla_flags": flags,
        "narrow_products": narrow_products(device),
    }


def narrow_products(device: Any) -> str:
    """Returns the format that the device is documented to round the float32 operands of a product to, by default."""
    if device.platform == "tpu":
        return "bfloat16"
    # NVIDIA's Ampere and later.
    generation = str(getattr(device, "compute_capability", "")).partition(".")[0]
    has_tf32 = generation.isdigit() and int(generation) >= 8 and "AMD" not in device.device_kind
    return "TF32" if device.platform == "gpu" and has_tf32 and os.environ.get("NVIDIA_TF32_OVERRIDE") != "0" else ""
