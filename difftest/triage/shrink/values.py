"""Passes that change only values, and so need no compile."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.triage.shrink.search import Search

_ONE_BY_ONE_UP_TO = 32
_MOST_CHUNKS = 32


def _flat(search: Search, name: str) -> Array:
    """Returns a copy of an input as one row of real numbers."""
    values = search.values[name]
    return np.array(values, order="C").reshape(-1).view(dtypes.real_of(values.dtype))


def _not_zero(search: Search, name: str) -> Array:
    """Returns the flat positions of an input's values that are not zero. A negative zero is among them."""
    flat = _flat(search, name)
    return np.flatnonzero((flat != 0) | np.signbit(flat))


def _attempt(search: Search, name: str, flat: Array) -> bool:
    """Tries new values for an input. They are clipped to the domain first, and count only if they are then simpler."""
    old = search.values[name]
    return search.attempt({name: flat.view(old.dtype).reshape(old.shape)}, only_if=_is_simpler_than(old, name))


def complexity(value: Any) -> tuple[float, ...]:
    """Returns a key that sorts by fewer digits, then nearer to 1 in magnitude, then smaller, then positive."""
    number = numbers.to_json(value)
    if isinstance(number, str):
        return 2, 400, ("inf", "-inf", "nan").index(number), 0
    if number == 0:
        return 0, 0, 0, math.copysign(1, number) < 0
    digits, _, exponent = np.format_float_scientific(abs(float(number)), trim="-").partition("e")
    return len(digits.replace(".", "")), abs(int(exponent)), abs(number), number < 0


def _is_simpler_than(old: Array, name: str) -> Callable[[dict[str, Array]], bool]:
    def is_simpler(drawn: dict[str, Array]) -> bool:
        before, after = (np.concatenate([part.reshape(-1) for part in numbers.parts(a)]) for a in (old, drawn[name]))
        changed = np.flatnonzero(~numbers.identical(before, after) | (np.signbit(before) != np.signbit(after)))
        sample = changed[:: max(len(changed) // 16, 1)]
        totals = [
            np.sum([complexity(side[index]) for index in sample], axis=0, dtype=float) for side in (after, before)
        ]
        return len(sample) > 0 and tuple(totals[0]) < tuple(totals[1])

    return is_simpler


def constant_arrays(search: Search) -> bool:
    """Fills the inputs that are too large to list with ones: all at once, or else one by one."""
    large = {name: array for name, array in search.values.items() if array.size > _ONE_BY_ONE_UP_TO}
    ones = {name: np.ones_like(array) for name, array in large.items() if (array != array.flat[0]).any()}
    return bool(ones) and (search.attempt(ones) or sum(search.attempt({name: ones[name]}) for name in ones) > 0)


def more_zeros(search: Search) -> bool:
    """Zeroes ever smaller chunks of the values that are left."""
    before = search.case
    for name in search.values:
        chunks = 1
        while chunks <= min(_MOST_CHUNKS, 2 * len(left := _not_zero(search, name))):
            progress = False
            for chunk in np.array_split(left, chunks):
                flat = _flat(search, name)
                flat[chunk] = 0
                progress |= _attempt(search, name, flat)
            # After a success the same number of chunks is finer already.
            chunks = max(chunks, 2) if progress and len(_not_zero(search, name)) < len(left) else chunks * 2
    return search.case is not before


def _to_digits(values: Array, digits: int) -> Array:
    distinct, places = np.unique(values.astype(float), return_inverse=True)
    return np.array([float(f"{value:.{digits}g}") for value in distinct])[places]


def rounder_arrays(search: Search) -> bool:
    """Rounds whole inputs at once, for those with too many values to take one by one."""
    before = search.case
    for name in search.values:
        flat = _flat(search, name)
        if np.count_nonzero(flat) > 2 and flat.dtype.kind != "b":
            wide = flat.astype(float)
            ones = np.where(np.isfinite(wide), wide != 0, wide)
            rounded = (_to_digits(flat, digits) for digits in ((1, 2, 3, 4) if flat.size <= 2**16 else ()))
            for candidate in (ones, np.sign(wide), np.rint(wide), *rounded):
                if _attempt(search, name, numbers.cast(candidate, flat.dtype)):
                    break
    return search.case is not before


def _rounder(value: Any) -> Iterator[Any]:
    yield from (0, 1, -1, 2, 0.5)
    number = numbers.to_json(value)
    if isinstance(number, str) or number == 0:
        return
    exponent, sign = math.floor(math.log10(abs(number))), math.copysign(1, number)
    leading = float(f"{abs(number):e}".partition("e")[0])
    yield abs(number)
    for nearer in dict.fromkeys(
        [0, int(exponent / 8), int(exponent / 2), exponent - int(np.sign(exponent)), exponent, exponent + 1]
    ):
        yield from (sign * float(f"{digit}e{nearer}") for digit in (1, 2, 5, round(leading)))
    for digits in range(1, 9):
        scale = 10 ** (digits - 1)
        yield from (sign * float(f"{whole(leading * scale) / scale}e{exponent}") for whole in (math.floor, math.ceil))


def rounder_values(search: Search) -> bool:
    before = search.case
    for name in search.values:
        indexes = _not_zero(search, name)
        for index in indexes if len(indexes) <= _ONE_BY_ONE_UP_TO else []:
            flat = _flat(search, name)
            current = flat[index]
            candidates = numbers.cast(list(_rounder(current)), flat.dtype)
            for candidate in sorted(candidates, key=complexity):
                flat[index] = candidate
                if complexity(candidate) >= complexity(current) or _attempt(search, name, flat.copy()):
                    break
    return search.case is not before
