"""Says in words for which inputs a symptom was seen, or elements were unjudged."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, Context

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle import bands
from difftest.oracle.bands import INFINITE, NAN, NEGATIVE, ZERO
from difftest.records import Band
from difftest.triage.groups import Group

Region = dict[int, Band]

_GAP_BANDS = 3
_GAP_VALUES = 50
_MOST_REGIONS = 3
_ENOUGH_VALUES = 30
_SUBNORMAL_BELOW = {"float16": 2.0**-14, "float64": 2.0**-1022, "complex128": 2.0**-1022}


def separate(failing: Region, tried: Counter[int]) -> list[Region]:
    """Cuts one input's failing values where many values in between passed, since those are different defects."""
    regions: list[Region] = []
    for number in sorted(number for number in failing if ZERO < number < INFINITE):
        between = range(max(regions[-1]) + 1, number) if regions else range(0)
        if not regions or (len(between) >= _GAP_BANDS and sum(tried[n] for n in between) >= _GAP_VALUES):
            regions.append({})
        regions[-1][number] = failing[number]
    # Scattered failures are one defect that shows now and then.
    is_dense = all(
        sum(band.values for band in region.values()) >= 0.2 * sum(tried[n] for n in region) for region in regions
    )
    if not 1 < len(regions) <= _MOST_REGIONS or not is_dense:
        return [failing]
    for number in set(failing) & {ZERO, INFINITE, NAN}:
        regions[0 if number == ZERO else -1][number] = failing[number]
    return regions


def _rounded(value: float, rounding: str, digits: int) -> str:
    number = float(Context(digits, rounding).create_decimal(repr(value)))
    return f"{min(number, 1.79e308):.{max(digits, 4)}g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e")


def _finite_range(name: str, region: Region, tried: Counter[int], dtype: str) -> str:
    band = Band.joined(list(region.values()))
    if band.low == band.high:
        size = numbers.shortest(band.low, dtypes.real_of(np.dtype(dtype)))
        return f"|{name}| = {size}" if len(band.signs) > 1 else f"{name} = {band.signs[0] * size}"
    width = (band.high - band.low) / band.high
    digits = min(2 - int(math.log10(width)), 9) if width else 9
    low, high = _rounded(band.low, ROUND_FLOOR, digits), _rounded(band.high, ROUND_CEILING, digits)
    finite = {number: count for number, count in tried.items() if ZERO < number < INFINITE}
    passed_below = sum(count for number, count in finite.items() if number < min(region))
    passed_above = sum(count for number, count in finite.items() if number > max(region))
    # What happens to subnormals is explained away, so it says nothing about the defect.
    to_zero = band.low < 2**8 * _SUBNORMAL_BELOW.get(dtype, 2.0**-126) or (not passed_below and band.low < 1e-6)
    to_end = bool(finite) and not passed_above and width > 0.1
    if band.signs == (-1,):
        lower, upper = "" if to_end else f"-{high} <= ", " < 0" if to_zero else f" <= -{low}"
        return f"{lower}{name}{upper}"
    subject = name if band.signs == (1,) else f"|{name}|"
    if to_end:
        return f"{subject} > 0" if to_zero else f"{subject} >= {low}"
    return f"{'0 <' if to_zero else f'{low} <='} {subject} <= {high}"


def describe(name: str, region: Region, tried: Counter[int], dtype: str) -> str:
    finite = {number: band for number, band in region.items() if ZERO < number < INFINITE}
    alternatives = [_finite_range(name, finite, tried, dtype)] if finite else []
    for number, word in [(ZERO, "0"), (INFINITE, "inf")]:
        if number in region:
            signs = region[number].signs
            alternatives.append(f"|{name}| = {word}" if len(signs) > 1 else f"{name} = {'-' * (signs[0] < 0)}{word}")
    return " or ".join([*alternatives, *([f"{name} = nan"] if NAN in region else [])])


def describe_all(name: str, region: Region, dtype: str) -> str:
    """Describes values by a few ranges that hold them all, cut at the widest gaps."""
    finite = sorted(number for number in region if ZERO < number < INFINITE)
    gaps = sorted((low - high, high) for low, high in itertools.pairwise(finite) if high - low > _GAP_BANDS)
    cuts = [ZERO + 1, *sorted(start for _, start in gaps[: _MOST_REGIONS - 1]), INFINITE]
    parts = [{n: region[n] for n in finite if start <= n < stop} for start, stop in itertools.pairwise(cuts)]
    parts.append({number: band for number, band in region.items() if number not in finite})
    return " or ".join(describe(name, part, Counter(), dtype) for part in parts if part)


def _share_covered(region: Region, tried: Counter[int]) -> float:
    """Returns the share of the tried values that lie within the range of those that failed."""
    finite = [number for number in region if ZERO < number < INFINITE]
    covered = {*region, *(range(min(finite), max(finite) + 1) if finite else [])}
    total = max(tried.total() - tried[NEGATIVE], 1)
    signs = Band.joined(list(region.values())).signs
    by_sign = sum(tried[NEGATIVE] if sign < 0 else total - tried[NEGATIVE] for sign in signs) / total
    return by_sign * sum(tried[number] for number in covered) / total


def by_values(group: Group, shrunk: Mapping[str, Array], dtype: str) -> str:
    """Describes where an elementwise op fails, by the ranges of the inputs that tell most about it."""
    seen, conditions = group.failures.bands, []
    for name, counts in bands.of_failures(shrunk, np.zeros(1, int)).items():
        if name not in seen:
            continue
        tried = group.tried.get(name, Counter())
        # With several inputs, shrinking moves those that don't matter out of the range that was seen.
        region = Band.merged([seen[name], counts])
        is_special = not set(region) - {ZERO, INFINITE, NAN}
        is_known = is_special or sum(band.values for band in region.values()) >= _ENOUGH_VALUES
        # A few values, such as those of an example, say nothing of the values around them.
        is_sampled = tried.total() - tried[NEGATIVE] >= _ENOUGH_VALUES
        if (len(seen) == 1 and (is_sampled or is_special)) or (is_known and _share_covered(region, tried) < 0.55):
            conditions.append((_share_covered(region, tried), name, describe(name, region, tried, dtype)))
    texts = [
        text for _, _, text in sorted(sorted(conditions)[:2], key=lambda condition: list(seen).index(condition[1]))
    ]
    return " and ".join(f"({text})" if " or " in text and len(texts) > 1 else text for text in texts)
