"""Works out the dims from the shapes of given arrays."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from difftest.dtypes import Shape
from difftest.spec import shapes
from difftest.spec.schema import Dim, SpecFile
from difftest.spec.shapes import Term

Sizes: TypeAlias = dict[str, int | Shape]
_Uses: TypeAlias = list[tuple[Term, Shape]]

_MAX_TRIES = 100_000


def solutions(
    spec: SpecFile, given: Mapping[str, Shape], fixed: Mapping[str, Any], guesses: int = _MAX_TRIES
) -> Iterator[Sizes]:
    """Yields each set of dims that gives the `given` shapes and agrees with the `fixed` dims and attrs.

    Numeric bounds are checked. Bounds that are expressions are left to the caller, as nothing is run here.
    """
    dims = shapes.all_dims(spec)
    terms = shapes.terms_by_input(spec)
    cuts = [itertools.islice(_cuts(terms[name], shape), 1000) for name, shape in given.items()]
    for choice in itertools.islice(itertools.product(*cuts), _MAX_TRIES):
        uses = [use for cut in choice for use in cut]
        for sizes in _complete(uses, _direct_sizes(uses, dims) | dict(fixed), dims, guesses):
            found = {name: size for name, size in sizes.items() if name in dims}
            if all(_within(dims[name], size) for name, size in found.items()):
                yield found


def misfit(spec: SpecFile, given: Mapping[str, Shape]) -> str:
    """Returns the error message for shapes that have no solution."""
    pairs = [f'{name} has shape {list(shape)} for "{spec.inputs[name].shape}"' for name, shape in given.items()]
    bounds = " within the bounds under 'dims'" if spec.dims else ""
    return f"the example's shapes don't fit{bounds}: {'; '.join(pairs)}."


def _cuts(terms: tuple[Term, ...], shape: Shape) -> Iterator[_Uses]:
    """Yields each way to share the axes of `shape` among `terms`."""
    if not terms:
        if not shape:
            yield []
        return
    spare = len(shape) - sum(not term.variadic for term in terms)
    if spare < 0:
        return
    if not terms[0].variadic:
        lengths = range(1, 2)
    else:
        lengths = range(0 if any(term.variadic for term in terms[1:]) else spare, spare + 1)
    for length in lengths:
        for rest in _cuts(terms[1:], shape[length:]):
            yield [(terms[0], shape[:length]), *rest]


def _direct_sizes(uses: _Uses, dims: dict[str, Dim]) -> dict[str, Any]:
    """Returns the sizes of the dims that stand alone in some term. Clashes are left to `_fits`."""
    sizes: dict[str, Any] = {}
    for name in {term.text for term, _ in uses} & set(dims):
        direct_uses = [(term, axes) for term, axes in uses if term.text == name]
        columns = itertools.zip_longest(*(axes[::-1] for _, axes in direct_uses), fillvalue=1)
        widest = tuple(next((size for size in column if size != 1), 1) for column in columns)[::-1]
        sizes[name] = widest if direct_uses[0][0].variadic else widest[0]
    return sizes


def _complete(uses: _Uses, sizes: dict[str, Any], dims: dict[str, Dim], most: int) -> Iterator[dict[str, Any]]:
    """Searches for the dims that appear only in arithmetic."""
    decided = [use for use in uses if set(use[0].names) <= set(sizes)]
    if not all(_fits(term, axes, sizes) for term, axes in decided):
        return
    undecided = [use for use in uses if use not in decided and set(use[0].names) <= {*sizes, *dims}]
    if not undecided:
        yield sizes
        return
    term, (size,) = undecided[0]
    names = [name for name in term.names if name not in sizes]
    divisors = [d for d in range(1, min(size, 4096) + 1) if size % d == 0]
    likely = list(dict.fromkeys([*divisors, *(size // d for d in divisors), *range(min(size, 64) + 2)]))
    guesses = itertools.chain(likely, range(4 * size + 64))
    pools = [[guess for guess in likely if _within(dims[name], guess)] for name in names[:-1]]
    candidates = ((*first, last) for last in guesses for first in itertools.product(*pools))
    for values in itertools.islice(candidates, most):
        trial = sizes | dict(zip(names, values, strict=True))
        if _fits(term, (size,), trial):
            yield from _complete(undecided[1:], trial, dims, most)


def _fits(term: Term, axes: Shape, sizes: dict[str, Any]) -> bool:
    try:
        size = term.size(sizes)
        full = tuple(size) if term.variadic else (size,)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    if not term.broadcasts:
        return axes == full
    pairs = zip(axes[::-1], full[::-1], strict=False)
    return len(axes) <= len(full) and all(size in (1, wanted) for size, wanted in pairs)


def _within(dim: Dim, size: int | Shape) -> bool:
    def between(value: int, low: Any, high: Any) -> bool:
        too_low = isinstance(low, int | float) and value < low
        return not too_low and not (isinstance(high, int | float) and value > high)

    if isinstance(size, int):
        return between(size, dim.min, dim.max)
    return between(len(size), *dim.rank or (0, None)) and all(between(n, dim.min, dim.max) for n in size)
