"""Runs an ordinary NumPy expression so that each arithmetic step can be watched and altered.

The inputs become `Traced` arrays. NumPy hands every ufunc and most functions on them to a `Trace`, which passes
each result through its `Behaviour`s. A call that hides its steps, as most of SciPy does, counts as one opaque step.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.reference import composites


class Kind(Enum):
    """The kinds of step, by how they round."""

    EXACT = auto()
    """The step picks or moves values, and never rounds."""
    ROUNDED = auto()
    SUM = auto()
    """The step adds up many terms, in an order that a kernel is free to choose."""
    PRODUCT = auto()
    OPAQUE = auto()
    NORMWISE = auto()
    """The step is a factorization or an FFT, which is only accurate relative to a whole matrix or row."""


@dataclass(frozen=True)
class Step:
    """One operation of a traced evaluation."""

    number: int
    name: str
    kind: Kind
    operands: Sequence[Any]
    call: Callable[..., Any]
    accumulating: bool
    """Whether the result stays in an accumulator, as the sum within a mean does."""

    def redo(self, change: Callable[[Array], Array]) -> Array:
        """Returns the result of the step on changed operands. With `np.abs`, a sum gives the size of its terms."""
        return np.asarray(self.call(*(change(x) if isinstance(x, np.ndarray) else x for x in self.operands)))


class Behaviour:
    """A way for arithmetic to depart from the ideal. The base class alters nothing."""

    keeps_width = False
    """Whether to ignore the reference's casts to a narrower float."""
    splits_ufuncs = False
    """Whether to see the steps within the ufuncs that `composites` writes out."""

    @property
    def is_random(self) -> bool:
        """Whether it rolls dice for each step, so that the same step comes out differently when it is taken again."""
        return getattr(self, "dice", None) is not None

    def given(self, value: Array, number: int) -> Array:
        return value

    def constant(self, value: float, number: int) -> float:
        return value

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        """Returns the operands as the next step is to see them."""
        return values

    def whole_operand(self, value: Array, axes: tuple[int, ...] | None, number: int) -> Array:
        """Returns an operand as a normwise step is to see it. Each slice along `axes` is one matrix or row."""
        return value

    def result(self, value: Array, step: Step) -> Array:
        return value


_EXACT_UFUNCS = {
    *("negative", "positive", "conjugate", "fabs", "copysign", "sign", "maximum", "minimum", "fmax", "fmin", "clip"),
    *("floor", "ceil", "rint", "trunc", "heaviside", "nextafter"),
}
_SUM_UFUNCS = frozenset({"matmul", "vecdot", "matvec", "vecmat"})
_SUM_FUNCTIONS = frozenset({"dot", "vdot", "inner", "tensordot", "einsum", "convolve", "correlate"})
_MOVES = {
    *("where", "select", "choose", "concatenate", "stack", "hstack", "vstack", "dstack", "column_stack", "block"),
    *("append", "pad", "take", "take_along_axis", "broadcast_to", "broadcast_arrays", "sliding_window_view"),
    *("as_strided", "tril", "triu", "diag", "diagonal", "copy", "array", "asarray", "ascontiguousarray", "zeros_like"),
    *("ones_like", "full_like", "full", "nan_to_num", "unique", "delete", "insert"),
}
_ITERATIVE = ("svd", "svdvals", "lstsq", "pinv", "matrix_rank", "cond", "eigh", "eigvalsh")
_NORMWISE_MODULES = ("numpy.linalg", "scipy.linalg", "numpy.fft", "scipy.fft")


class Trace:
    """One evaluation under some behaviours."""

    def __init__(self, behaviours: Sequence[Behaviour]) -> None:
        self.behaviours = behaviours
        self.keeps_width = any(behaviour.keeps_width for behaviour in behaviours)
        self.splits_ufuncs = any(behaviour.splits_ufuncs for behaviour in behaviours)
        self.accumulating = False
        self.count = 0

    def given(self, value: Array) -> Array:
        self.count += 1
        if dtypes.is_inexact(value.dtype):
            for behaviour in self.behaviours:
                value = behaviour.given(value, self.count)
        return value

    def wrap(self, value: Any) -> Any:
        if not isinstance(value, np.ndarray | np.generic):
            return _each(self.wrap, value)
        traced = np.asarray(value).view(Traced)
        traced.trace_ = self
        return traced

    def step(self, name: str, kind: Kind, call: Callable[..., Any], operands: Sequence[Any]) -> Any:
        plain = [self._constant(x) if isinstance(x, float) else unwrap(x) for x in operands]
        for behaviour in self.behaviours:
            plain = behaviour.operands(plain, name, self.count)
        return self.wrap(self._altered(call(*plain), name, kind, call, plain))

    def _constant(self, value: float) -> float:
        for behaviour in self.behaviours:
            value = behaviour.constant(value, self.count)
        return value

    def _altered(self, value: Any, name: str, kind: Kind, call: Callable[..., Any], operands: Any) -> Any:
        if not isinstance(value, np.ndarray | np.generic):
            return _each(lambda item: self._altered(item, name, kind, call, operands), value)
        self.count += 1
        array = np.asarray(value)
        if dtypes.is_inexact(array.dtype):
            step = Step(self.count, name, kind, operands, call, self.accumulating)
            for behaviour in self.behaviours:
                array = np.asarray(behaviour.result(array, step))
        return array

    def ufunc(self, ufunc: np.ufunc, method: str, operands: Sequence[Any], options: dict[str, Any]) -> Any:
        name = ufunc.__name__
        out = options.pop("out", None)
        options = {key: unwrap(value) for key, value in options.items()}
        if method == "at" and len(operands) == 3:
            return self._scatter(ufunc, *operands)
        if method == "at" or (out and options.get("where", True) is not True):
            return self.wrap(
                getattr(ufunc, method)(*unwrap(operands), **options, **({"out": unwrap(out)} if out else {}))
            )
        if self.keeps_width and options.get("dtype") and dtypes.is_inexact(np.dtype(options["dtype"])):
            options["dtype"] = np.result_type(options["dtype"], *unwrap(operands))
        split = composites.for_ufunc(name, operands) if self.splits_ufuncs and method == "__call__" else None
        if split:
            result = self.wrap(split(*(self.wrap(np.asarray(x)) for x in operands)))
        else:
            result = self.step(name, _kind_of(name, method), partial(getattr(ufunc, method), **options), operands)
        if not out:
            return result
        for target, value in zip(out, result if len(out) > 1 else [result], strict=True):
            np.copyto(unwrap(target), unwrap(value), casting="unsafe")
        return out if len(out) > 1 else out[0]

    def _scatter(self, ufunc: np.ufunc, target: Any, index: Any, updates: Any) -> None:
        def scattered(start: Array, values: Any) -> Array:
            result = start.copy()
            # A step is redone on the magnitudes of its terms, which must add up whatever their signs.
            (np.add if ufunc is np.subtract else ufunc).at(result, unwrap(index), values)
            return result

        updates = np.negative(updates) if ufunc is np.subtract else updates
        kind = _kind_of("add" if ufunc is np.subtract else ufunc.__name__, "reduce")
        np.copyto(unwrap(target), unwrap(self.step(ufunc.__name__, kind, scattered, [target, updates])))

    def function(self, function: Any, run: Callable[..., Any], args: Sequence[Any], options: dict[str, Any]) -> Any:
        """Traces a call to a library function. `run` calls `function` in a way that doesn't come back here."""
        name, module = getattr(function, "__name__", ""), getattr(function, "__module__", None) or ""
        plain_options = {key: unwrap(value) for key, value in options.items()}
        if composite := composites.find(module, name, args, options):
            return composite()
        if module.startswith("numpy") and name in _SUM_FUNCTIONS:
            return self.step(name, Kind.SUM, partial(function, **plain_options), args)
        if module.startswith(_NORMWISE_MODULES) and not module.endswith("_special_matrices"):
            one_row = name.endswith("fft") and len(args) < 3 and options.get("axis", -1) == -1
            axes = (-2, -1) if "linalg" in module else (-1,) if one_row else None
            operands = [self._whole(unwrap(x), axes) for x in args]
            if name in _ITERATIVE and not np.isfinite(operands[0]).all():
                raise ValueError("LAPACK may never return from a matrix that is not finite")
            return self.step(name, Kind.NORMWISE, partial(function, **plain_options), operands)
        result = run(*args, **options)
        if next(_traced_in(result), None) is not None or (module.startswith("numpy") and name in _MOVES):
            return self.wrap(result)
        return self.wrap(self._altered(result, name, Kind.OPAQUE, function, unwrap(args)))

    def _whole(self, value: Any, axes: tuple[int, ...] | None) -> Any:
        self.count += 1
        if isinstance(value, np.ndarray) and dtypes.is_inexact(value.dtype) and value.ndim >= len(axes or "1"):
            for behaviour in self.behaviours:
                value = behaviour.whole_operand(value, axes, self.count)
        return value

    def watch(self, function: Any) -> Any:
        """Wraps a function that the expression calls, in case it drops the array's subclass."""
        is_spec_lambda = getattr(getattr(function, "__code__", None), "co_filename", "") == "<spec>"
        reports_itself = isinstance(function, np.ufunc) or hasattr(function, "_implementation")
        if is_spec_lambda or reports_itself or isinstance(getattr(function, "__self__", None), np.ndarray):
            return function

        def watched(*args: Any, **options: Any) -> Any:
            if next(_traced_in(args), None) is None:
                return function(*args, **options)
            return self.function(function, function, args, options)

        return watched


def _kind_of(name: str, method: str) -> Kind:
    if name in _EXACT_UFUNCS:
        return Kind.EXACT
    if name in _SUM_UFUNCS:
        return Kind.SUM
    if method in ("reduce", "accumulate"):
        return {"add": Kind.SUM, "multiply": Kind.PRODUCT}.get(name, Kind.OPAQUE)
    return Kind.ROUNDED


def _each(function: Callable[[Any], Any], value: Any) -> Any:
    if not isinstance(value, tuple | list):
        return value
    items = [function(item) for item in value]
    return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)


def unwrap(value: Any) -> Any:
    return value.view(np.ndarray) if isinstance(value, Traced) else _each(unwrap, value)


def _traced_in(value: Any) -> Iterator["Traced"]:
    if isinstance(value, Traced):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _traced_in(item)


def _is_a_wrapper(value: Any) -> bool:
    """Whether a value wraps arrays, as the one that takes derivatives does. It goes first, and hands on its arrays."""
    return hasattr(value, "__array_ufunc__") and not isinstance(value, np.ndarray)


class Traced(np.ndarray[Any, np.dtype[Any]]):
    """An array that hands each operation on it to a `Trace`."""

    trace_: Trace

    @property
    def is_random(self) -> bool:
        return any(behaviour.is_random for behaviour in self.trace_.behaviours)

    def __array_finalize__(self, source: Any) -> None:
        if hasattr(source, "trace_"):
            self.trace_ = source.trace_

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        if any(map(_is_a_wrapper, operands)):
            return NotImplemented
        return self.trace_.ufunc(ufunc, method, operands, options)

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if not all(issubclass(kind, np.ndarray) for kind in types):
            return NotImplemented
        inherited = super().__array_function__
        return self.trace_.function(func, lambda *a, **k: inherited(func, types, a, k), args, kwargs)

    def __getitem__(self, key: Any) -> Any:
        # A single element would come back as a NumPy scalar, which can't be traced.
        item = super().__getitem__(key)
        return self.trace_.wrap(item) if isinstance(item, np.generic) else item

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def astype(self, dtype: Any, *args: Any, **options: Any) -> Any:
        target = np.dtype(dtype)
        if target.kind == "b":
            return self != 0
        if not dtypes.is_inexact(target):
            return super().astype(target, *args, **options)
        if self.trace_.keeps_width:
            width = np.promote_types(dtypes.real_of(self.dtype), np.float64)
            target = dtypes.like(target, width)
        kind = Kind.EXACT if dtypes.is_inexact(self.dtype) else Kind.ROUNDED
        return self.trace_.step("astype", kind, lambda x: x.astype(target), [self])

    def dot(self, other: Any) -> Any:  # type: ignore[override]
        return np.dot(self, other)

    def mean(self, axis: Any = None, dtype: Any = None, out: Any = None, **options: Any) -> Any:
        if out is not None or "where" in options:
            return super().mean(axis, dtype, out, **options)
        self.trace_.accumulating = True
        total = self.sum(axis, dtype or (None if dtypes.is_inexact(self.dtype) else float), **options)
        self.trace_.accumulating = False
        return total / (self.size // max(total.size, 1))
