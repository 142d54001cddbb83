"""The script that a backend's process runs. It starts the server in `standalone/` without importing difftest."""

import importlib
import sys
import types
from pathlib import Path

if __name__ == "__main__":
    folder = Path(__file__).resolve().parent
    # The modules beside this script must not hide a user's modules of the same name.
    if sys.path[0] == str(folder):
        del sys.path[0]
    package = sys.modules["difftest_standalone"] = types.ModuleType("difftest_standalone")
    package.__path__ = [str(folder / "standalone")]
    importlib.import_module("difftest_standalone.server").main(*sys.argv[1:])
