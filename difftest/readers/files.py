"""Loads the model that `difftest trace` is given: a function in a Python file, or a file that holds a module."""

import contextlib
import importlib.util
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from difftest.backends.standalone.jax_internals import settings
from difftest.errors import DifftestError, UsageError, abbreviate, describe, did_you_mean
from difftest.readers import flax_modules, platforms
from difftest.readers.assembler import Model
from difftest.readers.jaxpr import Platform, capture
from difftest.readers.sources import is_the_users
from difftest.spec import files

_FORMS = "Name a model as MODEL.py:FUNCTION, or name a file of StableHLO or HLO, or a folder of such."


def load(target: str, inputs: str | None, platform: Platform = lambda: "cpu", seed: int = 0) -> Model:
    """Raises UsageError."""
    file, separator, name = target.rpartition(".py:")
    path = Path(f"{file}.py" if separator else target)
    if not files.is_file(path):
        raise UsageError(f"there is no file {str(path)!r}. {_FORMS}")
    if path.suffix != ".py":
        from difftest.readers.stablehlo import files as modules

        return modules.load(path, Path(inputs) if inputs else None, platform, seed)
    if inputs or not separator:
        raise UsageError(f"{'--inputs is for a module' if separator else 'no function is named'}. {_FORMS}")
    with blamed_on_the_model(str(path)), settings.in_this_thread(settings.NEUTRAL):
        return platforms.made_for(platform, lambda: _from_python(path, name, platform))


def _from_python(path: Path, name: str, platform: Platform) -> Model:
    sys.path.insert(0, str(path.resolve().parent))
    sys.dont_write_bytecode = True
    spec = importlib.util.spec_from_file_location(path.stem, path.resolve())
    assert spec and spec.loader
    sys.modules.setdefault(path.stem, module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    if not callable(make := getattr(module, name, None)):
        functions = [key for key, value in vars(module).items() if callable(value)]
        raise UsageError(f"{path} has no function {name!r}.{did_you_mean(name, functions)}")
    made = make()
    if not (isinstance(made, tuple | list) and len(made) == 2 and callable(made[0])):
        raise UsageError(f"{path}: {name}() must return (function, arguments), not {abbreviate(repr(made))}.")
    function, args = made
    # A named tuple, such as an optimizer's state, is one argument.
    return capture(function, args if type(args) in (tuple, list) else [args], platform)


@contextlib.contextmanager
def blamed_on_the_model(place: str) -> Iterator[None]:
    """Turns what the user's code raises into a UsageError that names its line, or else `place`."""
    try:
        yield
    except DifftestError:
        raise
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_the_users(frame.filename)]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else place
        raise UsageError(f"{place}: the model raised {describe(error)}{flax_modules.advice_on(error)}") from error
