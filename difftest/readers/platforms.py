"""Has a model that asks JAX for its platform get the backend's, though it is traced in another process."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from unittest import mock

import jax

from difftest.readers.assembler import Change, Model
from difftest.readers.jaxpr import Platform
from difftest.readers.sources import is_the_users, place_of

_GPUS = ("cuda", "rocm")


def family_of(platform: str) -> str:
    """Returns the name that `jax.default_backend()` has for a platform."""
    return "gpu" if platform in _GPUS else platform


def made_for(platform: Platform, make: Callable[[], Model]) -> Model:
    """Makes a model while `jax.default_backend()` names the backend's platform.

    Devices can't be made up, so the model is shown this process's. Each line that asks for them is a change.
    """
    changes: list[Change] = []

    def listing(real: Callable[..., Any]) -> Callable[..., Any]:
        def devices(*args: Any, **keywords: Any) -> Any:
            caller, named = sys._getframe(1), [each for each in (*args, *keywords.values()) if isinstance(each, str)]
            if not is_the_users(caller.f_code.co_filename) or named == ["cpu"]:
                return real(*args, **keywords)
            ours, theirs = real()[0].platform, family_of(platform())
            if ours == theirs or (named and family_of(named[0]) != theirs):
                return real(*args, **keywords)
            source = place_of(caller.f_code.co_filename, caller.f_lineno)
            changes.append(Change("devices", source, f"the model was shown the devices of {ours}, not of {theirs}"))
            return real()

        return devices

    stand_ins: dict[str, Any] = {name: listing(getattr(jax, name)) for name in ("devices", "local_devices")}
    with mock.patch.multiple(jax, default_backend=lambda: family_of(platform()), **stand_ins):
        model = make()
    return replace(model, changes=tuple(dict.fromkeys([*changes, *model.changes])))


def made_apart(platform: Platform, make: Callable[[], Model]) -> Model:
    """Does as `made_for` in a caller's process, where JAX keeps traces that were made for the caller's platform."""
    if family_of(platform()) == jax.default_backend():
        return make()
    jax.clear_caches()  # type: ignore[no-untyped-call]
    try:
        return made_for(platform, make)
    finally:
        jax.clear_caches()  # type: ignore[no-untyped-call]
