"""Sets the environment variables of a backend's process, and keeps all other processes off the device."""

import contextlib
import json
import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from difftest.records import BackendOptions

HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
"""With huge pages for its heap, a process compiles a tenth faster in a virtual machine."""

_ON_CPU = {"JAX_PLATFORMS": "cpu", "JAX_PLATFORM_NAME": ""}
_AS_GIVEN = "DIFFTEST_PLATFORMS_AS_GIVEN"
"""This variable saves the user's values of the variables in `_ON_CPU`, so that a backend gets them back."""


@contextlib.contextmanager
def device_left_alone() -> Iterator[None]:
    """Restricts to the CPU any JAX that a model or a spec's module imports meanwhile. Backends are not affected."""
    before = {name: os.environ[name] for name in (*_ON_CPU, _AS_GIVEN) if name in os.environ}
    os.environ.update({_AS_GIVEN: before.get(_AS_GIVEN, json.dumps(before)), **_ON_CPU})
    try:
        yield
    finally:
        for name in (*_ON_CPU, _AS_GIVEN):
            os.environ.pop(name, None)
        os.environ.update(before)


def as_given() -> dict[str, str]:
    """Returns the user's own variables."""
    environment = dict(os.environ)
    if saved := environment.pop(_AS_GIVEN, None):
        environment = {name: value for name, value in environment.items() if name not in _ON_CPU} | json.loads(saved)
    return environment


def of_backend(options: "BackendOptions") -> dict[str, str]:
    # By default each process claims most of a GPU's memory.
    environment = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false", **HUGE_PAGES, **as_given()}
    environment |= {name: value for name, value in options.env if value is not None}
    if options.xla_flags:
        environment["XLA_FLAGS"] = " ".join([environment.get("XLA_FLAGS", ""), *options.xla_flags]).strip()
    return environment
