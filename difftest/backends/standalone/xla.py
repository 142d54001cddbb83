"""The backend of the kind `jax`. It compiles with `jax.jit`, as its users do."""

from __future__ import annotations

import contextlib
import os
import platform
import sys
import types
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax
import jaxlib.version
import numpy as np

from . import jax_frontend
from .errors import KernelError, classified
from .jax_internals import check_version, platforms, settings
from .kernels import Kernels, with_kernels_interpreted
from .partial_jit import Flattened

_PROGRAMS_BETWEEN_CLEARS = 100
_BYTES_FOR_A_PROCESS = 2**31
"""A process's share of a GPU's memory: for its context, its libraries' workspaces and a large program."""


def load(body: str, names: dict[str, Any]) -> dict[str, Any]:
    """Adds what a program's source defines to `names`, and returns the settings that it asks for. It sets none."""
    recorder = settings.Recorder()
    names["jax"] = types.SimpleNamespace(**{**vars(jax), "config": recorder})
    exec(body, names)
    names["jax"] = jax
    return recorder.settings


def check_devices(needed: int, device: Any) -> None:
    """Raises KernelError if the device's platform has too few for a program."""
    if needed > 1 and (available := len(jax.devices(device.platform))) < needed:
        raise KernelError("skipped", f"it needs {needed} devices, and there are {available}")


def _checksum(array: Any) -> int:
    return zlib.crc32(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)


class XlaExecutable:
    """A module's source after it has been loaded. JAX compiles it when it is first run."""

    def __init__(
        self, names: dict[str, Any], module: dict[str, Any], get_ready: Callable[[], None] = lambda: None
    ) -> None:
        """`get_ready` puts the source's settings in force. Another source may have been loaded since this one."""
        self.names = names
        self.module = module
        self.kernels = Kernels(names.get(module["function"]), module)
        self._get_ready = get_ready

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        self._get_ready()
        before, placed = list(map(_checksum, inputs)), [jax.device_put(array) for array in inputs]
        outputs = self._outputs(placed)
        for number, (given, array) in enumerate(zip(inputs, placed)):  # noqa: B905
            # A kernel may donate its input, and then there is none to look at.
            if array.is_deleted() or array.dtype != given.dtype or _checksum(array) == before[number]:
                continue
            # A device that emulates a dtype, as a TPU does float64, changes its values on the way there.
            if _checksum(given) != before[number] or _checksum(array) != _checksum(jax.device_put(given.copy())):
                raise KernelError("changed input", f"input {number + 1} was changed on the device")
        return outputs

    def run_again(self, inputs: Sequence[Any]) -> list[Any]:
        """Runs a further case of a batch without reading its inputs back, which costs more than most programs do."""
        return self._outputs(inputs) if self.module["modes"][-1] == "jit" else self.run(inputs)

    def _outputs(self, inputs: Sequence[Any]) -> list[Any]:
        return with_kernels_interpreted(lambda: self.kernels.checked(self._computed, inputs))

    def _computed(self, inputs: Sequence[Any]) -> list[Any]:
        if (together := self.module.get("together")) is None:
            returned = self.names["run"](*inputs)
        else:
            returned = Flattened(self.names[self.module["function"]], inputs).run(inputs, together)
        return [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(returned)]

    def answer(self, task: str, inputs: Sequence[Any]) -> dict[str, Any]:
        """Does one of the frontend's tasks."""
        self._get_ready()
        with self.names.get("in_mesh", contextlib.nullcontext)():
            answer = with_kernels_interpreted(lambda: jax_frontend.TASKS[task](self.names, self.module, inputs))
        if task == "lower" and self.module.get("platform"):
            self.kernels.leave_unchecked(inputs, "this kind of backend is handed a kernel as plain ops")
        return answer


class XlaBackend:
    modes, unsupported = None, ()
    """The backend of the kind `jax`. It offers every mode, and adds no patterns for "unsupported"."""

    def __init__(self, options: dict[str, Any]) -> None:
        check_version(jax.__version__)
        flags = os.environ.get("XLA_FLAGS", "")
        if options["devices"] > 1:
            os.environ["XLA_FLAGS"] = f"{flags} --xla_force_host_platform_device_count={options['devices']}".strip()
        self._held = {**settings.NEUTRAL, **settings.FOR_SPECS}
        overridden = settings.differing(self._held)
        settings.update({**self._held, **settings.NO_CACHE})
        name, _, index = options["device"].partition(":")
        device = _chosen(name, int(index or 0))
        settings.update({settings.DEFAULT_DEVICE: device})
        sent = np.arange(3, dtype=np.float32)
        if not np.array_equal(returned := np.asarray(jax.device_put(sent)), sent):
            raise RuntimeError(f"an array that was copied to the device as {sent} came back as {returned}")
        self.info = described(device, int(index or 0), flags, overridden)
        self.processes = processes_on(device)
        self._in_force: dict[str, Any] = {}
        """The settings of the program that was used last."""
        self._undo: dict[str, Any] = {}
        self._x64 = False
        self._compiles = 0
        self._searched: set[str] = set()

    def compile(self, module: dict[str, Any]) -> XlaExecutable:
        sys.path[:0] = [folder for folder in module["search_path"] if folder not in self._searched]
        self._searched.update(module["search_path"])
        names: dict[str, Any] = {}
        self._use({})
        check_devices(module["least_devices"], settings.value(settings.DEFAULT_DEVICE))
        try:
            exec(module["imports"], names)
            wanted = load(module["body"], names)
        except (Exception, SystemExit) as error:
            raise classified(error, is_importing=True) from None
        self._use(wanted)
        if self._x64 != settings.value(settings.X64):
            # JAX remembers a module's NumPy constant as float32, and would use that in a float64 program.
            self._x64 = not self._x64
            jax.clear_caches()  # type: ignore[no-untyped-call]
        return XlaExecutable(names, module, partial(self._use, wanted))

    def _use(self, wanted: dict[str, Any]) -> None:
        """Puts back what the last program changed, and makes this one's changes. XLA's own threads need them too."""
        if wanted is not self._in_force:
            settings.update(self._undo)
            # A user's module may have turned on a debugging aid when it was imported.
            settings.update(self._held)
            self._in_force, self._undo = wanted, settings.update(wanted)

    def tidy(self, compiles: int) -> None:
        """Clears JAX's caches from time to time, since clearing them late returns no memory."""
        if compiles - self._compiles >= _PROGRAMS_BETWEEN_CLEARS:
            self._compiles = compiles
            jax.clear_caches()  # type: ignore[no-untyped-call]


def _chosen(platform_name: str, index: int) -> Any:
    try:
        devices = platforms.devices(platform_name)
    except platforms.StartError as error:
        raise KernelError("error", str(error)) from None
    if index >= len(devices):
        raise KernelError("error", f"the last device of {platform_name} is {platform_name}:{len(devices) - 1}.")
    return devices[index]


def processes_on(device: Any) -> int | None:
    """Returns how many processes a device has room for, or None if it is the CPU."""
    if device.platform == "cpu":
        return None
    # Of a plugin's device nothing is known, and it may serve one process, as a TPU does.
    is_claimed = os.environ.get("XLA_PYTHON_CLIENT_PREALLOCATE", "").lower() not in ("false", "0")
    if device.platform != "gpu" or is_claimed:
        return 1
    return max(int((device.memory_stats() or {}).get("bytes_limit", 0)) // _BYTES_FOR_A_PROCESS, 1)


def described(device: Any, index: int, flags: str, overridden: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields of a `BackendInfo`. Its `variables` are all that the process has, private ones too."""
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
        "variables": {**os.environ, **settings.steering()},
        "overridden": overridden,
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
