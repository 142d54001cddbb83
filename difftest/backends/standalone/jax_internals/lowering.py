"""Lowers a function to a module that stands alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax

from . import UnknownJaxError, settings, support_for


def self_contained(lower: Callable[[], Any], arguments: int) -> tuple[str, list[Any]]:
    """Returns the text and the results' types of what `lower` gives, with every constant written into the text.

    Raises UnknownJaxError if `main` still takes more arrays than the function's `arguments`.
    """
    with settings.in_this_thread(settings.EMBEDDED_CONSTANTS):
        lowered = lower()
    main = next(op for op in lowered.compiler_ir().body.operations if op.attributes["sym_name"].value == "main")
    taken = sum(str(argument.type).startswith("tensor<") for argument in main.arguments)
    if taken > arguments:
        cause = f"JAX lowered a function of {arguments} arrays to a module that takes {taken}"
        raise UnknownJaxError(f"{cause}. {support_for(jax.__version__)}")
    return lowered.as_text(), jax.tree_util.tree_leaves(lowered.out_info)
