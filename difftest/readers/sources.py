"""Tells the user's own code from libraries, so that an op is reported at the user's line."""

import re
import sysconfig
from pathlib import Path

import difftest

OUR_CODE = f"{Path(difftest.__file__).parent}/"
_LIBRARIES = (*(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")), "<frozen")
_ELSEWHERE = re.compile(r"/(site|dist)-packages/|/lib/python3\.\d+/|(^|/)jax/_src/")
"""A module may have been written in another environment."""


def is_a_library(file: str) -> bool:
    return file.startswith(_LIBRARIES) or bool(_ELSEWHERE.search(file))


def is_the_users(file: str) -> bool:
    return not file.startswith(OUR_CODE) and not is_a_library(file)


def place_of(file: str, line: int | str) -> str:
    """Returns `file:line`, with the path relative to the working folder if it lies there."""
    return f"{Path(file).relative_to(Path.cwd()) if Path(file).is_relative_to(Path.cwd()) else file}:{line}"
