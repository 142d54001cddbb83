"""A `jax.jit` with planted rewrites, each wrong only where one primitive takes the result of another.

Run as a script, it stands in for the backend's interpreter: python faulty_jit.py BUG,BUG... SCRIPT ARGUMENT...
"""

import runpy
import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.extend import core


class Made(NamedTuple):
    """A value, and how it came about."""

    value: Any
    primitive: str = ""
    operands: Sequence[Any] = ()
    again: Callable[..., Any] | None = None
    """Applies the primitive to other operands."""


Rewrite = Callable[[Made, Callable[[Any], Any]], Any]
"""Takes what the first primitive made, and the second as a function of that."""


class Bug(NamedTuple):
    first: str
    second: str
    rewrite: Rewrite


def _skips_the_first(first: Made, second: Callable[[Any], Any]) -> Any:
    return second(first.operands[0])


def _pads_with_zeros(first: Made, second: Callable[[Any], Any]) -> Any:
    assert first.again
    return second(first.again(first.operands[0], jnp.zeros_like(first.operands[1])))


def _loses_the_last(first: Made, second: Callable[[Any], Any]) -> Any:
    return second(first.value.at[(-1,) * first.value.ndim].set(0) if first.value.size > 4 else first.value)


def _takes_it_for_a_reshape(first: Made, second: Callable[[Any], Any]) -> Any:
    return second(first.operands[0].reshape(first.value.shape))


def _rounds_between(first: Made, second: Callable[[Any], Any]) -> Any:
    return second(jax.lax.reduce_precision(first.value, 8, 7) if first.value.dtype.kind == "f" else first.value)


def _is_off_by_one(first: Made, second: Callable[[Any], Any]) -> Any:
    return second(jnp.roll(first.value, 1))


BUGS = {
    # Pairs that XLA has rewrites for.
    "pad_window": Bug("pad", "reduce_window_sum", _pads_with_zeros),
    "slice_slice": Bug("slice", "slice", _is_off_by_one),
    "transpose_dot": Bug("transpose", "dot_general", _takes_it_for_a_reshape),
    "dot_max": Bug("dot_general", "reduce_max", _loses_the_last),
    # Pairs that the fuzzer has no reason to favour.
    "neg_min": Bug("neg", "min", _skips_the_first),
    "tanh_cumsum": Bug("tanh", "cumsum", _rounds_between),
    "sort_exp": Bug("sort", "exp", _skips_the_first),
    "cos_concatenate": Bug("cos", "concatenate", _loses_the_last),
}


def _evaluate(jaxpr: Any, arguments: Sequence[Made], bugs: Collection[str], met: set[str]) -> list[Made]:
    known = dict(
        zip([*jaxpr.jaxpr.constvars, *jaxpr.jaxpr.invars], [*map(Made, jaxpr.consts), *arguments], strict=True)
    )

    def read(variable: Any) -> Made:
        return Made(variable.val) if isinstance(variable, core.Literal) else known[variable]

    for equation in jaxpr.eqns:
        operands = list(map(read, equation.invars))
        inner = equation.params.get("jaxpr" if equation.primitive.name == "jit" else "call_jaxpr")
        made = _evaluate(inner, operands, bugs, met) if inner else _apply(equation, operands, bugs, met)
        known.update(zip(equation.outvars, made, strict=True))
    return list(map(read, jaxpr.jaxpr.outvars))


def _apply(equation: Any, operands: list[Made], bugs: Collection[str], met: set[str]) -> list[Made]:
    primitive, values = equation.primitive, [operand.value for operand in operands]

    def again(*others: Any) -> Any:
        return primitive.bind(*others, **equation.params)

    pairs = {(BUGS[name].first, BUGS[name].second): name for name in bugs}
    for place, operand in enumerate(operands):
        if name := pairs.get((operand.primitive, primitive.name)):
            met.add(name)
            result = BUGS[name].rewrite(operand, lambda new, at=place: again(*values[:at], new, *values[at + 1 :]))  # type: ignore[misc]
            break
    else:
        result = again(*values)
    return [
        Made(value, primitive.name, values, again) for value in (result if primitive.multiple_results else [result])
    ]


def rewritten(function: Callable[..., Any], bugs: Collection[str], met: set[str]) -> Callable[..., Any]:
    """It adds to `met` the bugs whose pair it has."""

    def faulty(*inputs: Any) -> Any:
        jaxpr, like = jax.make_jaxpr(function, return_shape=True)(*inputs)
        outputs = _evaluate(jaxpr, list(map(Made, inputs)), bugs, met)
        return jax.tree.unflatten(jax.tree.structure(like), [output.value for output in outputs])

    return faulty


def main(bugs: str, *command: str) -> None:
    sound = jax.jit

    def jit(function: Any, **options: Any) -> Any:
        is_the_kernel = getattr(function, "__name__", "") == "kernel"
        return sound(rewritten(function, bugs.split(","), set()) if is_the_kernel else function, **options)

    jax.jit = jit  # type: ignore[assignment]
    sys.argv = list(command)
    runpy.run_path(command[0], run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
