"""Writes the part of a repro that hands a module to a backend of another kind than jax."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.module import StableHlo
from difftest.backends.standalone import iree, plugins
from difftest.dtypes import Array, Shape
from difftest.program.modes.base import code
from difftest.records import BackendOptions
from difftest.runs import repro_setup
from difftest.triage.repro import helper_source

_MOST_LISTED = 32

_WITH_IREE = """
    import os, subprocess, tempfile
    os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

    def run(*inputs):
        with tempfile.TemporaryDirectory() as folder:
            def call(*words, **options):
                if subprocess.run(words, cwd=folder, **options).returncode:
                    sys.exit(f"{{words[0]}} failed")

            call("iree-compile", "-", *{flags}, "-o", "module.vmfb", input=MODULE.encode())
            for index in {arguments}:
                inputs[index].tofile(f"{{folder}}/input{{index}}.bin")
            call("iree-run-module", *{words})
            read = lambda i, dtype, shape: np.fromfile(f"{{folder}}/output{{i}}.bin", dtype).reshape(shape)
            return [read(index, *kind) for index, kind in enumerate({outputs})]
"""
_WITH_A_PLUGIN = """
    from types import SimpleNamespace
    tensors = lambda pairs: [SimpleNamespace(dtype=np.dtype(dtype), shape=shape) for dtype, shape in pairs]
    module = SimpleNamespace(text=MODULE, inputs=tensors({inputs}), outputs=tensors({outputs}))

    def run(*inputs):
        return [np.asarray(output) for output in {executable}.run([inputs[index] for index in {arguments}])]
"""


def run_function(lowered: StableHlo, options: BackendOptions) -> str:
    """Returns source that defines `run`, which takes a case's inputs and returns a list of arrays."""
    settings, facts = json.loads(options.settings), lowered.model_dump(exclude={"text"})
    is_quotable = "'''" not in lowered.text and "\r" not in lowered.text
    module = f"MODULE = r'''\n{lowered.text}'''" if is_quotable else f"MODULE = {lowered.text!r}"
    if options.kind == "iree":
        typed = zip(lowered.arguments, lowered.inputs, strict=True)
        words = _runner_flags("module.vmfb", settings) + [
            f"--input={_type(*kind)}=@input{at}.bin" for at, kind in typed
        ]
        words += [f"--output=@output{index}.bin" for index in range(len(lowered.outputs))]
        return f"{module}\n" + code(_WITH_IREE).format(
            flags=iree.compiler_flags(lowered.text, **settings), words=words, **facts
        )
    if options.kind == "interpreter":
        setup, executable = (
            helper_source.bare(Path(plugins.__file__).with_name("interpreter.py")),
            "InterpretedModule(module)",
        )
    else:
        setup = "\n".join(repro_setup.settings(list(settings), options.name, options.file))
        setup += "\nfrom importlib.metadata import entry_points\n"
        setup += f"backend = entry_points(group={plugins.GROUP!r})[{options.kind!r}].load()(**settings)"
        executable = "backend.compile(module)"
    return f"{module}\n{setup}\n" + code(_WITH_A_PLUGIN).format(executable=executable, **facts)


def iree_commands(
    name: str, lowered: StableHlo, inputs: Sequence[Array], options: BackendOptions
) -> tuple[tuple[str, ...], dict[str, bytes]]:
    """Returns the lines that compile and run NAME.mlir, and the files that they read besides."""
    settings, files = json.loads(options.settings), dict[str, bytes]()
    running = ["iree-run-module", *_runner_flags(f"{name}.vmfb", settings)]
    for index in lowered.arguments:
        if (values := _listed(inputs[index])) is None:
            files[file := f"{name}.input{index}.bin"] = inputs[index].tobytes()
            values = f"@{file}"
        running.append(f"--input={_type(inputs[index].dtype.name, inputs[index].shape)}={values}")
    compiling = ["iree-compile", f"{name}.mlir", *iree.compiler_flags(lowered.text, **settings), "-o", f"{name}.vmfb"]
    return (shlex.join(compiling), shlex.join(running)), files


def _runner_flags(module: str, settings: dict[str, str]) -> list[str]:
    return [f"--module={module}", f"--device={settings.get('driver', iree.DRIVER)}", "--function=main"]


def _type(dtype: str, shape: Shape) -> str:
    return "x".join([*map(str, shape), iree.ELEMENT_TYPES[dtype][0]])


def _listed(array: Array) -> str | None:
    """Returns the values as text, unless they are many or iree-run-module would not read them back exactly."""
    if array.size > _MOST_LISTED or array.dtype.kind == "c" or array.dtype.name in dtypes.MINIFLOATS:
        return None
    if not dtypes.is_float(array.dtype):
        # It reads a boolean as a byte in hexadecimal.
        return " ".join(f"{int(value):02x}" if array.dtype.kind == "b" else str(value) for value in array.flat)
    wide = numbers.cast(array, np.dtype(np.float64 if array.itemsize == 8 else np.float32))
    if numbers.is_subnormal(wide, dtypes.precision(array.dtype).tiny).any() or np.signbit(wide[np.isnan(wide)]).any():
        return None
    return " ".join(str(numbers.to_json(value)) for value in wide.flat)
