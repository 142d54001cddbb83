"""Lets a module of Flax NNX be the model or one of its arguments. It may change its own state, as dropout does."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any


def made_pure(function: Callable[..., Any], args: Sequence[Any]) -> tuple[Callable[..., Any], Sequence[Any]]:
    """Returns a function that takes the modules' state too, and returns their new state after its own results."""
    nnx: Any = sys.modules.get("flax.nnx")
    if nnx is None:
        return function, args
    keywords: dict[str, Any] = {}
    if isinstance(function, partial):
        args, keywords, function = (*function.args, *args), function.keywords, function.func
    owner = getattr(function, "__self__", function)
    given = dict(enumerate(args)) | keywords | {None: owner}
    stateful = {key: each for key, each in given.items() if isinstance(each, nnx.Module | nnx.Rngs | nnx.Optimizer)}
    if not stateful:
        return partial(function, **keywords) if keywords else function, args
    structure, state = nnx.split(list(stateful.values()))

    def pure(state: Any, others: dict[int, Any]) -> Any:
        own = nnx.merge(structure, state)
        values: dict[Any, Any] = given | others | dict(zip(stateful, own, strict=True))
        is_a_method = None in stateful and owner is not function
        called = (
            getattr(values[None], function.__name__) if is_a_method else values[None] if None in stateful else function
        )
        results = called(*(values[number] for number in range(len(args))), **{key: values[key] for key in keywords})
        return results, nnx.state(own)

    return pure, (state, {number: each for number, each in enumerate(args) if number not in stateful})


def advice_on(error: BaseException) -> str:
    if type(error).__name__ != "TraceContextError":
        return ""
    return "\nA Flax module that changes its state must be the function itself, or one of its arguments."
