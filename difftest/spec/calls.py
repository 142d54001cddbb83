"""Works out how to call a Python function, from its signature."""

import inspect
from collections.abc import Callable, Collection, Sequence
from inspect import Parameter
from typing import Any

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def _signature(function: Callable[..., Any]) -> inspect.Signature | None:
    try:
        return inspect.signature(function)
    except (TypeError, ValueError):  # Many functions that are written in C have no signature.
        return None


def _named(signature: inspect.Signature | None) -> dict[str, Parameter]:
    return (
        {name: parameter for name, parameter in signature.parameters.items() if parameter.kind not in _VARIADIC}
        if signature
        else {}
    )


def positional_names(function: Callable[..., Any]) -> list[str]:
    return [name for name, parameter in _named(_signature(function)).items() if parameter.kind in _POSITIONAL]


def required_names(function: Callable[..., Any]) -> list[str]:
    return [name for name, parameter in _named(_signature(function)).items() if parameter.default is Parameter.empty]


def takes(function: Callable[..., Any], name: str) -> bool:
    """Whether `function` accepts `name` as a keyword. One with no signature is assumed to."""
    signature = _signature(function)
    if signature is None or name in _named(signature):
        return True
    return any(parameter.kind is Parameter.VAR_KEYWORD for parameter in signature.parameters.values())


def arguments(
    function: Callable[..., Any],
    inputs: Sequence[str],
    attrs: Collection[str],
    sizes: Collection[str],
    *,
    by_name: bool,
) -> tuple[list[str], list[str]]:
    """Returns the names to pass by position and as keywords.

    They are each input, the attrs that `function` takes, and the `sizes` that it requires.

    With `by_name`, inputs go to the parameters of their names if there is one for each. Otherwise they go in order.
    Raises ValueError if the function can't be called with them.
    """
    signature = _signature(function)
    named, order = _named(signature), positional_names(function)
    keywords = [name for name in attrs if takes(function, name)]
    positional = list(inputs)
    if by_name and set(inputs) <= set(named):
        # Use as few keywords as possible, since vmap and jit treat them differently.
        positional = order[: next((i for i, name in enumerate(order) if name not in inputs), len(order))]
        keywords += [name for name in inputs if name not in positional]
    keywords += [name for name in required_names(function) if name in sizes and name not in order[: len(positional)]]
    text = ", ".join([*positional, *(f"{name}={name}" for name in keywords)])
    try:
        if signature:
            signature.bind(*positional, **dict.fromkeys(keywords))
    except TypeError as error:
        raise ValueError(f"can't be called with ({text}): {error}.") from None
    return positional, keywords
