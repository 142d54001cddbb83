"""Python runs this as it starts under `difftest capture`. It waits until the script itself has imported JAX."""

import importlib.util
import json
import os
import runpy
import sys
from pathlib import Path
from typing import Any

_HERE = Path(__file__).resolve().parent


def _start_keeping() -> None:
    watch = runpy.run_path(str(_HERE.parents[2] / "backends/standalone/jax_internals/executions.py"))["watch"]
    keeper = runpy.run_path(str(_HERE.parent / "keeper.py"))["Keeper"](**json.loads(os.environ["DIFFTEST_CAPTURE"]))
    watch(keeper.keep_module, keeper.keep_inputs)


class _AfterJax:
    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "jax" or self not in sys.meta_path:
            return None
        place = sys.meta_path.index(self)
        del sys.meta_path[place]
        spec: Any = importlib.util.find_spec(name)
        sys.meta_path.insert(place, self)  # A script may only be asking whether JAX is there.
        if spec:
            load = spec.loader.exec_module

            def exec_module(module: Any) -> None:
                load(module)
                _start_keeping()

            spec.loader.exec_module = exec_module
        return spec


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, _AfterJax())
    # The environment may have a sitecustomize of its own, which this one hides.
    sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != _HERE]
    _ours = sys.modules.pop(__name__)
    if importlib.util.find_spec(__name__):
        importlib.import_module(__name__)
    sys.modules.setdefault(__name__, _ours)
