"""The backend of the kind `iree`: IREE's compiler and runtime."""

from __future__ import annotations

import importlib
import importlib.metadata
import re
import subprocess
from collections.abc import Sequence
from typing import Any

import numpy as np

from .errors import KernelError

TARGET, DRIVER = "llvm-cpu", "local-task"
ELEMENT_TYPES = {
    "bool": ("i1", "BOOL_8"),
    "bfloat16": ("bf16", "BFLOAT_16"),
    **{f"int{bits}": (f"i{bits}", f"SINT_{bits}") for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": (f"ui{bits}", f"UINT_{bits}") for bits in (8, 16, 32, 64)},
    **{f"float{bits}": (f"f{bits}", f"FLOAT_{bits}") for bits in (16, 32, 64)},
    **{f"complex{2 * bits}": (f"cf{2 * bits}", f"COMPLEX_{2 * bits}") for bits in (32, 64)},
    "float8_e4m3fn": ("f8E4M3FN", "FLOAT_8_E4M3_FN"),
    "float8_e4m3fnuz": ("f8E4M3FNUZ", "FLOAT_8_E4M3_FNUZ"),
    "float8_e5m2": ("f8E5M2", "FLOAT_8_E5M2"),
    "float8_e5m2fnuz": ("f8E5M2FNUZ", "FLOAT_8_E5M2_FNUZ"),
}
"""The name of each dtype for iree-run-module, and in the runtime's `HalElementType`."""
_LOCAL_TARGETS = ("llvm-cpu", "vmvx", "vmvx-inline")


def compiler_flags(module: str, /, target: str = TARGET, flags: Sequence[str] = (), **_: Any) -> list[str]:
    """Returns the flags of iree-compile for a module's text. One of the user's replaces a default of its name."""
    has_float64 = target == "llvm-cpu" and "f64>" in module
    defaults = {
        "--iree-input-type": "stablehlo",
        "--iree-hal-target-device": "local" if target in _LOCAL_TARGETS else target,
        **({"--iree-hal-local-target-device-backends": target} if target in _LOCAL_TARGETS else {}),
        **({"--iree-llvmcpu-target-cpu": "host"} if target == "llvm-cpu" else {}),
        # By default IREE computes a float64 program in float32.
        "--iree-input-demote-f64-to-f32": "false",
        # The embedded linker has no libm for float64. The system's is only asked for then, since it may be missing.
        **({"--iree-llvmcpu-link-embedded": "false"} if has_float64 else {}),
    }
    given = {flag.partition("=")[0] for flag in flags}
    return [*(f"{name}={value}" for name, value in defaults.items() if name not in given), *flags]


class IreeBackend:
    unsupported = (
        "failed to legalize operation",
        # JAX's StableHLO may be newer than IREE's.
        "custom op '(stablehlo|chlo)\\.\\w+' is unknown",
        "(?i)unimplemented|unsupported|not (yet )?(implemented|supported)",
    )

    def __init__(self, target: str = TARGET, driver: str = DRIVER, flags: Sequence[str] = ()) -> None:
        try:
            self.tool = importlib.import_module("iree.compiler.tools.binaries").find_tool("iree-compile")
            self.runtime: Any = importlib.import_module("iree.runtime")
        except ImportError:
            packages = "iree-base-compiler and iree-base-runtime"
            advice = f"To install it: pip install 'difftest[iree]', which adds {packages}."
            raise KernelError("error", f"IREE is not installed. {advice}") from None
        self.version = importlib.metadata.version("iree-base-compiler")
        self.device = f"{target} ({driver})"
        self.target, self.flags = target, flags
        self.instance, self.hal_device = self.runtime.VmInstance(), self.runtime.get_device(driver)
        self.hal_module = self.runtime.create_hal_module(self.instance, self.hal_device)

    def compile(self, module: Any) -> _Executable:
        for dtype in {tensor.dtype.name for tensor in (*module.inputs, *module.outputs)} - set(ELEMENT_TYPES):
            raise NotImplementedError(f"IREE's runtime has no {dtype}")
        command = [self.tool, "-", *compiler_flags(module.text, self.target, self.flags)]
        done = subprocess.run(command, input=module.text.encode(), capture_output=True, check=False)
        said = done.stderr.decode(errors="replace")
        if done.returncode < 0:
            raise KernelError(
                "crash", f"iree-compile was killed by signal {-done.returncode}\n{said}", is_own_death=True
            )
        if done.returncode and "No Unix linker tool found" in said:
            raise KernelError("skipped", "IREE needs the system's linker for float64. Install binutils or lld")
        if done.returncode:
            raise KernelError("error", _from_the_first_error(said))
        return _Executable(self, self.runtime.VmModule.copy_buffer(self.instance, done.stdout), module.outputs)


def _from_the_first_error(said: str) -> str:
    """Makes the first line of an error identify it: the line is no warning, and names no place in the module."""
    # The linker's own error comes before the compiler's, which says only that linking failed.
    first = re.search(r"(?m)^\S+: error: |^.*undefined reference to ", said)
    return re.sub(r"(?m)^\S+:\d+: (error: )?", "", said[first.start() if first else 0 :])


class _Executable:
    def __init__(self, backend: IreeBackend, vm_module: Any, outputs: Sequence[Any]) -> None:
        self.runtime, self.device, self.outputs = backend.runtime, backend.hal_device, outputs
        self.context = self.runtime.VmContext(backend.instance, [backend.hal_module, vm_module])
        self.main = vm_module.lookup_function("main")

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        runtime = self.runtime
        arguments, results = runtime.VmVariantList(len(inputs)), runtime.VmVariantList(len(self.outputs))
        for array in inputs:
            arguments.push_ref(self._placed(array))
        self.context.invoke(self.main, arguments, results)
        views = (results.get_as_object(index, runtime.HalBufferView) for index in range(len(self.outputs)))
        return [self._fetched(view, tensor.dtype) for view, tensor in zip(views, self.outputs)]  # noqa: B905

    def _placed(self, array: Any) -> Any:
        # The buffer protocol has no bfloat16 or float8, so those go as their bits.
        return self.device.allocator.allocate_buffer_copy(
            memory_type=self.runtime.MemoryType.DEVICE_LOCAL,
            allowed_usage=self.runtime.BufferUsage.DEFAULT,
            device=self.device,
            buffer=np.asarray(array if array.dtype.isbuiltin == 1 else array.view(f"u{array.itemsize}"), order="C"),
            element_type=getattr(self.runtime.HalElementType, ELEMENT_TYPES[array.dtype.name][1]),
        )

    def _fetched(self, view: Any, dtype: Any) -> Any:
        """IREE's integers have no sign, so a result's bytes are read as the dtype that the module declares."""
        if not np.prod(view.shape):
            return np.zeros(view.shape, dtype)
        as_bytes = self.runtime.HalBufferView(view.get_buffer(), [view.byte_length], self.runtime.HalElementType.UINT_8)
        data = np.array(self.runtime.DeviceArray(self.device, as_bytes).to_host())
        return (data != 0 if dtype.kind == "b" else data.view(dtype)).reshape(view.shape)
