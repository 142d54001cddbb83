"""Defines `Variable`, which stands in for a float array, and the registry of the rules that differentiate it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from difftest import dtypes
from difftest.reference.derivatives.tape import Edge, Linear, NoDerivativeError, TapeNode

Rule: TypeAlias = Callable[..., Any]
"""A derivative rule, which takes the library's function and then the arguments of the call."""

RULES: dict[str, Rule] = {}
"""The rules by the name of a NumPy or SciPy function or ufunc, such as "sum" or "add.reduce"."""


def rule(*names: str) -> Callable[[Rule], Rule]:
    def register(function: Rule) -> Rule:
        RULES.update(dict.fromkeys(names, function))
        return function

    return register


def written_out(*names: str) -> Callable[[Rule], Rule]:
    """Registers a rule that only rewrites the function in simpler steps, and so takes just the call's arguments."""

    def register(function: Rule) -> Rule:
        rule(*names)(lambda _, *args, **options: function(*args, **options))
        return function

    return register


def mapped(function: Callable[["Variable"], Any], value: Any) -> Any:
    """Returns `value` with each variable in it replaced by `function` of the variable."""
    if isinstance(value, Variable):
        return function(value)
    if isinstance(value, dict):
        return {key: mapped(function, item) for key, item in value.items()}
    return type(value)(mapped(function, item) for item in value) if type(value) in (tuple, list) else value


def plain(value: Any) -> Any:
    return mapped(lambda variable: variable.value, value)


def innermost(value: Any) -> Any:
    """Returns `value` with plain arrays in it. For a second derivative, the value of a variable is a variable too."""
    return mapped(lambda variable: innermost(variable.value), value)


def as_array(value: Any) -> Any:
    return value if isinstance(value, Variable) else np.asanyarray(value)


def _variables_in(value: Any) -> Iterator["Variable"]:
    for item in value.values() if isinstance(value, dict) else value if type(value) in (tuple, list) else [value]:
        if isinstance(item, Variable):
            yield item
        elif item.__class__ in (tuple, list, dict):
            yield from _variables_in(item)


def active_in(value: Any) -> list["Variable"]:
    return [variable for variable in _variables_in(value) if variable.node]


def constant(value: Any) -> Any:
    """Returns `value` with no derivative. Floats still become variables, so that they can be assigned to."""
    if isinstance(value, tuple | list):
        items = [constant(item) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    is_float = isinstance(value, np.ndarray | np.generic | Variable) and dtypes.is_inexact(value.dtype)
    return Variable(as_array(value)) if is_float else value


def derived(value: Any, *links: tuple[Any, Linear, Linear]) -> Any:
    """Returns `value` as a variable that depends on each link's operand, through the link's push and pull."""
    edges = [Edge(operand.node, push, pull) for operand, push, pull in links if getattr(operand, "node", None)]
    value = as_array(value)
    if not edges or not dtypes.is_inexact(value.dtype):
        return constant(value)
    return Variable(value, edges[0].source.tape.record(value, edges))


def change_in(variable: "Variable") -> Any:
    """Returns zeros that have a variable's derivative, with which a rule can be written as a formula for a change."""
    return with_change(np.zeros(variable.shape, variable.dtype), variable)


def with_change(value: Any, change: Any) -> Any:
    """Returns `value` as a variable that has the derivative of `change`."""
    return derived(value, (change, lambda tangent: tangent, lambda cotangent: cotangent))


def apply(name: str, function: Callable[..., Any], args: Any, options: dict[str, Any]) -> Any:
    variables = list(_variables_in([args, options]))
    if len({variable.is_nested for variable in variables}) > 1:
        # A variable of the outer tape is a constant to the inner one. No rule may mix the two.
        args, options = mapped(lambda each: each if each.is_nested else Variable(each), (args, options))
        variables = list(_variables_in([args, options]))
    is_active = any(variable.node for variable in variables)
    if is_active and name in RULES:
        return RULES[name](function, *args, **options)
    result = function(*plain(args), **plain(options))
    wrapped = constant(result)
    holds_floats = any(isinstance(item, Variable) for item in (wrapped if isinstance(wrapped, tuple) else [wrapped]))
    if is_active and (holds_floats or isinstance(result, list)):
        raise NoDerivativeError(f"there is no rule for {name}")
    return wrapped


def watch(inner: Callable[[Any], Any], function: Any) -> Any:
    """Wraps a function so that calls use the derivative rule, since SciPy doesn't dispatch. `inner` wraps the rest."""
    name, module = getattr(function, "__name__", ""), getattr(function, "__module__", None) or ""
    if isinstance(function, np.ufunc) or hasattr(function, "_implementation"):
        return function
    if module.startswith(("numpy", "scipy")) and name in RULES:
        return lambda *args, **options: apply(name, inner(function), args, options)
    return inner(function)


class Variable(NDArrayOperatorsMixin):
    """A float array to which NumPy hands every call. It is no ndarray, so a derivative can't be lost unnoticed."""

    __hash__ = None  # type: ignore[assignment]

    def __init__(self, value: Any, node: TapeNode | None = None) -> None:
        self.value = value
        self.node = node
        """The variable's node on the tape, or None if it doesn't depend on the input."""
        self.view_of: tuple[Variable, Any] | None = None

    @property
    def is_nested(self) -> bool:
        return isinstance(self.value, Variable)

    def become(self, other: Any) -> None:
        """Takes the value of `other` in place. If this variable is a view, the array beneath it changes too."""
        self.value, self.node = plain(other), getattr(other, "node", None)
        if self.view_of:
            whole, key = self.view_of
            whole[key] = other

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        if self.node:
            raise NoDerivativeError("a function that has no rule takes it as a plain array")
        return np.asarray(self.value, dtype)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        (target, *_) = options.pop("out", [None])
        name = ufunc.__name__ if method == "__call__" else f"{ufunc.__name__}.{method}"
        if target is not None and (where := options.pop("where", True)) is not True:
            result = np.where(where, ufunc(*operands, **options), target)
        else:
            result = apply(name, ufunc if method == "__call__" else getattr(ufunc, method), operands, options)
        if isinstance(target, Variable):
            target.become(result)
        return target if isinstance(target, Variable) else result

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        return apply(function.__name__, function, args, options)

    def __getitem__(self, key: Any) -> Any:
        item = apply("getitem", lambda values: values[innermost(key)], [self], {})
        if np.may_share_memory(np.asarray(innermost(item)), np.asarray(innermost(self))):
            item.view_of = (self, key)
        return item

    def __setitem__(self, key: Any, new: Any) -> None:
        def assigned(values: Any, new: Any) -> Any:
            values = values.copy()
            values[innermost(key)] = new
            return values

        self.become(apply("setitem", assigned, [self, new], {}))

    def __len__(self) -> int:
        return len(self.value)

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __int__(self) -> int:
        return int(self.value)

    def __float__(self) -> float:
        return float(np.asarray(self))

    def __getattr__(self, name: str) -> Any:
        if name in ("shape", "ndim", "size", "dtype", "itemsize"):
            return getattr(self.value, name)
        if name in ("T", "mT", "real", "imag"):
            return getattr(np, {"T": "transpose", "mT": "matrix_transpose"}.get(name, name))(self)
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        if name in ("conj", "conjugate", "dot"):
            return partial(getattr(np, name), self)

        def method(values: Any, *args: Any, **options: Any) -> Any:
            return getattr(values, name)(*args, **options)

        return lambda *args, **options: apply(name, method, [self, *args], options)
