"""Runs JAX source text on arrays that arrive over a socket.

This file is run on its own by the backend's interpreter, which may be old and need not have difftest. It must
import nothing but the standard library, NumPy and JAX. Kernels may print, so the standard streams carry no data.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import gc
import hashlib
import json
import mmap
import os
import platform
import re
import signal
import socket
import sys
import threading
import time
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

_PR_SET_PDEATHSIG = 1
_PROGRAMS_BETWEEN_CLEARS = 100
_FULL_PRECISION = re.compile("HIGHEST|(?<!T)F32_F32_F32$|_X[69]$")
_SECONDS_BETWEEN_REPLIES = 0.1
SHARED_BYTES = 2**24
"""For each direction."""


class Channel:
    """A length and JSON on a socket. Arrays are raw bytes, in shared memory while they fit, and else on the socket.

    Pickle is unsafe, and .npy loses bfloat16.
    """

    def __init__(self, connection: socket.socket, shared: int, *, is_child: bool) -> None:
        """`shared` is a file's descriptor, or -1."""
        self.connection = connection
        memory = np.frombuffer(mmap.mmap(shared, 2 * SHARED_BYTES), np.uint8) if shared >= 0 else np.empty(0, np.uint8)
        self.outgoing, self.incoming = memory.reshape(2, -1)[:: -1 if is_child else 1]
        self.used = 0

    def send(self, header: dict[str, Any], arrays: Any = ()) -> None:
        layouts, streamed = [], []
        for array in arrays:
            fits = self.used + array.nbytes < len(self.outgoing)
            layouts.append([_name_of(array.dtype), array.shape, self.used if fits else None])
            if fits:
                np.ndarray(array.shape, array.dtype, self.outgoing, self.used)[...] = array
                self.used += -(-array.nbytes // 64) * 64
            elif array.size:
                streamed.append(array)
        text = json.dumps({**header, "arrays": layouts}).encode()
        self.connection.sendall(len(text).to_bytes(8, "little") + text)
        for array in streamed:
            self.connection.sendall(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)

    def receive(self, *, borrowing: bool = False) -> tuple[dict[str, Any], list[Any]]:
        """Raises EOFError when the other side has gone. Borrowed arrays last until it sends again."""
        length = int.from_bytes(self._read(np.empty(8, np.uint8)).tobytes(), "little")
        header = json.loads(self._read(np.empty(length, np.uint8)).tobytes())
        # The other side speaks only once it has taken all that was sent.
        self.used = 0
        kept: Any = np.asarray if borrowing else np.array
        return header, [
            self._read(np.empty(shape, dtype)) if at is None else kept(np.ndarray(shape, dtype, self.incoming, at))
            for dtype, shape, at in header.pop("arrays")
        ]

    def _read(self, array: Any) -> Any:
        remaining = array.reshape(-1).view(np.uint8).data
        while remaining.nbytes:
            count = self.connection.recv_into(remaining)
            if not count:
                raise EOFError
            remaining = remaining[count:]
        return array


@functools.cache
def _name_of(dtype: Any) -> str:
    return str(dtype.name)


def exit_with_parent() -> None:
    """Even when the parent is killed. The thread is portable, but can't run while native code holds the GIL."""
    parent = os.getppid()
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _start(device_name: str, devices: int) -> dict[str, str]:
    flags = os.environ.get("XLA_FLAGS", "")
    if devices > 1:
        os.environ["XLA_FLAGS"] = f"{flags} --xla_force_host_platform_device_count={devices}".strip()
    import jax

    name, _, index = device_name.partition(":")
    device = jax.devices(name or None)[int(index or 0)]
    jax.config.update("jax_default_device", device)  # type: ignore[no-untyped-call]
    sent = np.arange(3, dtype=np.float32)
    if not np.array_equal(returned := np.asarray(jax.device_put(sent)), sent):
        raise RuntimeError(f"an array that was copied to the device as {sent} came back as {returned}")
    return described(device, int(index or 0), flags)


def described(device: Any, index: int, flags: str) -> dict[str, str]:
    import jax
    import jaxlib.version

    return {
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
    """The format that the device is documented to round the float32 operands of a product to, by default."""
    if device.platform == "tpu":
        return "bfloat16"
    # NVIDIA's Ampere and later.
    generation = str(getattr(device, "compute_capability", "")).partition(".")[0]
    has_tf32 = generation.isdigit() and int(generation) >= 8 and "AMD" not in device.device_kind
    return "TF32" if device.platform == "gpu" and has_tf32 and os.environ.get("NVIDIA_TF32_OVERRIDE") != "0" else ""


def failure(error: BaseException, *, loading: bool) -> dict[str, str]:
    message = f"{type(error).__name__}: {error}".strip().encode(errors="backslashreplace").decode()
    no_such_function = isinstance(error, AttributeError) and (
        isinstance(getattr(error, "obj", None), types.ModuleType) or str(error).startswith("module ")
    )
    if isinstance(error, MemoryError) or re.search("RESOURCE_EXHAUSTED|[Oo]ut of memory", message[:300]):
        return {"status": "crash", "message": f"out of memory\n{message}"}
    if loading or no_such_function:
        return {"status": "bad import" if loading else "bad name", "message": message}
    if isinstance(error, NotImplementedError) or re.search(
        "UNIMPLEMENTED|failed to legalize", message.partition("\n")[0]
    ):
        return {"status": "unsupported", "message": message}
    return {"status": "error", "message": message}


def equations_in(value: Any) -> Iterator[Any]:
    """Those of a jaxpr, and of every jaxpr within it."""
    for item in value if isinstance(value, (tuple, list)) else [value]:
        for equation in getattr(getattr(item, "jaxpr", item), "eqns", ()):
            yield equation
            for parameter in equation.params.values():
                yield from equations_in(parameter)


def _trace(function: Any, arrays: list[Any]) -> dict[str, Any]:
    import jax

    jaxpr = jax.make_jaxpr(function)(*arrays)
    equations = list(equations_in(jaxpr))
    precisions = [str(equation.params["precision"]) for equation in equations if "precision" in equation.params]
    # Without the names of functions and the addresses of objects, which say nothing about what is computed.
    text = re.sub(r"0x[0-9a-f]+|name=\S+", "", str(jaxpr))
    return {
        "primitives": sorted({equation.primitive.name for equation in equations}),
        "digest": hashlib.sha256(text.encode()).hexdigest(),
        "may_narrow_products": bool(precisions) and not any(map(_FULL_PRECISION.search, precisions)),
    }


def _lowered(names: dict[str, Any], arrays: list[Any], *, is_eager: bool) -> Any:
    import jax

    if is_eager or hasattr(names["run"], "lower"):
        return (jax.jit(names["run"]) if is_eager else names["run"]).lower(*arrays)

    # The mode calls jit when it has the inputs. That first call is made to lower, and not to run.
    def jit(function: Any, **options: Any) -> Any:
        names["jax"] = jax
        return jax.jit(function, **options).lower

    names["jax"] = types.SimpleNamespace(**{**vars(jax), "jit": jit})
    try:
        return names["run"](*arrays)
    finally:
        names["jax"] = jax


def answer(request: dict[str, Any], names: dict[str, Any], arrays: list[Any]) -> tuple[dict[str, Any], list[Any]]:
    import jax

    if request["task"] == "list":
        found = [value.name for name, value in vars(jax.lax).items() if name.endswith("_p")]
        return {"status": "ok", "primitives": sorted(set(found))}, []
    if request["task"] == "trace":
        count = names["kernel"].__code__.co_argcount
        return {"status": "ok", "traced": _trace(names["kernel"], arrays[:count])}, []
    if request["task"] == "primitives":
        equations = list(equations_in(jax.make_jaxpr(names[request["function"]])(*arrays)))
        # A derivative's rule may replace its primitive, which is still the one to suspect.
        if request["function"] != "kernel":
            with contextlib.suppress(Exception):  # Under vmap the arrays may not fit the kernel.
                kernel = names["kernel"]
                equations += equations_in(jax.make_jaxpr(kernel)(*arrays[: kernel.__code__.co_argcount]))
        return {"status": "ok", "primitives": sorted({equation.primitive.name for equation in equations})}, []
    kind = jax.config.values["jax_default_device"].platform
    if request["devices"] > 1 and (available := len(jax.devices(kind))) < request["devices"]:
        return {"status": "skipped", "message": f"it needs {request['devices']} devices, and there are {available}"}, []
    if request["task"] == "lower":
        return {"status": "ok", "text": _lowered(names, arrays, is_eager=request["eager"]).as_text()}, []
    before, placed = [array.tobytes() for array in arrays], [jax.device_put(array) for array in arrays]
    outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(names["run"](*placed))]
    for number, array in enumerate(placed):
        # A kernel may donate its input, and then there is none to look at.
        if (
            not array.is_deleted()
            and array.dtype == arrays[number].dtype
            and np.asarray(array).tobytes() != before[number]
        ):
            return {"status": "changed input", "message": f"input {number + 1} was changed on the device"}, []
    return {"status": "ok"}, outputs


class _Server:
    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.source: str | None = None
        self.names: dict[str, Any] = {}
        self.programs = 0
        self.x64 = False
        self.searched: set[str] = set()
        self.results: list[list[Any]] = []
        """Of the cases that have run, and have not been sent yet."""

    def serve(self) -> None:
        while True:
            request, arrays = self.channel.receive()
            try:
                self._load(request)
                reply = self._answer_each(request, arrays)
            except (Exception, SystemExit) as error:
                reply = failure(error, loading=self.source is None)
            self._send(reply)

    def _load(self, request: dict[str, Any]) -> None:
        import jax

        sys.path[:0] = [folder for folder in request["search_path"] if folder not in self.searched]
        self.searched.update(request["search_path"])
        before = self.programs
        self.programs += request["cases"] if request["compiles"] else request["source"] != self.source
        if self.programs // _PROGRAMS_BETWEEN_CLEARS > before // _PROGRAMS_BETWEEN_CLEARS:
            # JAX keeps what it has compiled, and clearing late returns no memory.
            jax.clear_caches()  # type: ignore[no-untyped-call]
        if request["source"] != self.source:
            self.source, self.names = None, {}
            exec(request["source"], self.names)
            self.source = request["source"]
        if self.x64 != jax.config.values["jax_enable_x64"]:
            # JAX remembers a module's NumPy constant as float32, and would use that in a float64 program.
            self.x64 = not self.x64
            jax.clear_caches()  # type: ignore[no-untyped-call]

    def _answer_each(self, request: dict[str, Any], arrays: list[Any]) -> dict[str, Any]:
        """Quick cases are answered together, and slow ones as they finish, so that a timeout is for one case."""
        each, answered = len(arrays) // request["cases"], time.monotonic()
        for number in range(request["cases"]):
            if number and time.monotonic() - answered > _SECONDS_BETWEEN_REPLIES:
                self._send({"status": "running"})
                answered = time.monotonic()
            inputs = arrays[number * each : (number + 1) * each]
            reply, outputs = answer(request, self.names, inputs)
            if reply["status"] != "ok":
                break
            self.results.append(outputs)
        return reply

    def _send(self, reply: dict[str, Any]) -> None:
        results, self.results = self.results, []
        header = {**reply, "programs": self.programs, "outputs": list(map(len, results))}
        self.channel.send(header, [array for outputs in results for array in outputs])


def main(descriptor: str, shared: str, device_name: str, devices: str) -> None:
    exit_with_parent()
    # When the machine runs out of memory, it is this process that should go.
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    connection = socket.socket(fileno=int(descriptor))
    connection.set_inheritable(False)
    connection.setblocking(True)
    channel = Channel(connection, int(shared), is_child=True)
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):  # noqa: PTH120
        del sys.path[0]
    # Importing JAX makes a great many objects and no garbage, so the collector is spared them, then and later.
    gc.disable()
    try:
        info = _start(device_name, int(devices))
    except Exception as error:
        channel.send({"status": "error", "message": f"{type(error).__name__}: {error}"})
        return
    gc.freeze()
    gc.enable()
    sys.dont_write_bytecode = True
    channel.send({"status": "ok", "info": info})
    try:
        _Server(channel).serve()
    except (EOFError, ConnectionError):
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
