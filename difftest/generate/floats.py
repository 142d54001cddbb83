"""Value classes for floats. Each gives `size` float64 values, which `draw` then brings into the domain."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator

from difftest import dtypes
from difftest.dtypes import Array, precision
from difftest.generate.domain import Domain

Number = TypeVar("Number", int, float)
_SIGNS = np.array([-1.0, 1.0])


def _finite_ends(domain: Domain) -> tuple[float, float]:
    most = precision(domain.dtype).max
    return min(max(domain.low, -most), most), max(min(domain.high, most), -most)


def _one_of(rng: Generator, options: list[Number]) -> Number:
    """Picks one option like `rng.choice`, which takes ten times as long."""
    return options[rng.integers(len(options))]


def _among(rng: Generator, options: Array, size: int) -> Array:
    return options.take(rng.integers(0, len(options), size))


def _signs(rng: Generator, size: int) -> Array:
    return _SIGNS.take(rng.integers(0, 2, size))


def _exp2(exponents: Any) -> Array:
    """Returns 2 ** exponents to within 0.3%, with the same bits on every CPU, which np.exp2 does not give."""
    whole = np.floor(exponents)
    # This is (2 + (fraction + 1) ** 2) / 3, in one array.
    scale = exponents - whole
    scale += 1
    scale *= scale
    scale += 2
    scale /= 3
    return np.asarray(np.ldexp(scale, whole.astype(np.int32)))


def _log2(value: float) -> float:
    """Inverts `_exp2`."""
    fraction, exponent = math.frexp(value)
    return exponent - 2 + math.sqrt(6 * fraction - 2)


def _magnitudes(rng: Generator, size: int, domain: Domain, least: float = 0, most: float = math.inf) -> Array:
    """Draws magnitudes log-uniformly over the domain, and between `least` and `most` if it has any there."""
    low, high = _finite_ends(domain)
    smallest = max(precision(domain.dtype).smallest_subnormal, low, -high)
    largest = max(abs(low), abs(high), smallest)
    if max(smallest, least) < min(largest, most):
        smallest, largest = max(smallest, least), min(largest, most)
    return np.asarray(_exp2(rng.uniform(_log2(smallest), _log2(largest), size)).clip(smallest, largest))


def _between(low: float, high: float, shares: Array) -> Array:
    return np.asarray(low * (1 - shares) + high * shares)


def _around(rng: Generator, size: int, domain: Domain, centres: Array) -> Array:
    """Draws the centres themselves, values a few ULP away, and values at every distance up to about 1."""
    info = precision(domain.dtype)
    picks = rng.integers(0, len(centres), size)
    steps, signs = rng.integers(-3, 4, size), rng.integers(0, 2, size)
    distances = _exp2(rng.uniform(_log2(info.eps), -1, size))
    is_near = rng.random(size) < 0.5
    # Both kinds of offset are looked up in one table: for each centre its neighbours, and then its two reaches.
    reach = np.where(centres == 0, 1, np.abs(centres))
    offsets = np.column_stack([np.outer(info.ulp(centres), np.arange(-3, 4)), -reach, reach])
    values: Array = offsets.take(9 * picks + 7 + signs + is_near * (steps - 4 - signs))
    values *= np.maximum(distances, is_near, out=distances)
    values += centres.take(picks)
    return values if np.isfinite(values).all() else np.where(np.isfinite(values), values, centres.take(picks))


def _special_values(domain: Domain) -> Array:
    info = precision(domain.dtype)
    magnitudes = [0, 0, 1, 2, 0.5, math.inf, info.max, info.tiny, info.smallest_subnormal, info.eps]
    values = np.array([*magnitudes, *np.negative(magnitudes, dtype=float), np.nan, np.nan, *_finite_ends(domain)])
    return np.compress(domain.holds(values), values)


def ordinary(rng: Generator, size: int, domain: Domain) -> Array:
    return rng.standard_normal(size) * _one_of(rng, [0.1, 1, 1, 3, 10])


def small_integers(rng: Generator, size: int, domain: Domain) -> Array:
    """Small whole numbers, whose sums are exact in any order, so that one dropped term shows even in bfloat16."""
    most = _one_of(rng, [1, 2, 4, 10])
    return rng.integers(-most, most + 1, size).astype(float)


def log_uniform(rng: Generator, size: int, domain: Domain) -> Array:
    return _signs(rng, size) * _magnitudes(rng, size, domain)


def each_binade(rng: Generator, size: int, domain: Domain) -> Array:
    """Values evenly spaced on a log scale, so that no sign or binade is left out by chance."""
    low, high = _finite_ends(domain)
    smallest = max(precision(domain.dtype).smallest_subnormal, low, -high)
    shares = (np.arange(size) + rng.random()) / max(size, 1)
    values = _exp2(_between(_log2(smallest), _log2(max(-low, high, smallest)), shares))
    values[::2] *= -1
    return rng.permutation(np.where(domain.holds(values), values, -values))


def moderate_magnitudes(rng: Generator, size: int, domain: Domain) -> Array:
    """Values in the binades where formulas change, which are few among the two thousand of float64."""
    eps = precision(domain.dtype).eps
    return _signs(rng, size) * _magnitudes(rng, size, domain, eps / 16, 16 / eps)


def one_magnitude(rng: Generator, size: int, domain: Domain) -> Array:
    """Ordinary values on another scale, where an epsilon or an overflow matters."""
    window = (1e-5, 1e5) if rng.random() < 0.6 else (0, math.inf)
    return rng.uniform(-1, 1, size) * _magnitudes(rng, 1, domain, *window)


def random_bits(rng: Generator, size: int, domain: Domain) -> Array:
    real = dtypes.real_of(domain.dtype)
    drawn = np.frombuffer(rng.bytes(size * real.itemsize), np.uint8)
    values = (drawn & 15 if dtypes.bits(real) == 4 else drawn).view(real).astype(float)
    # A signalling NaN would be made quiet by some copies and not by others.
    values = np.where(np.isnan(values), np.nan, values)
    return np.where(domain.holds(values), values, log_uniform(rng, size, domain))


def specials(rng: Generator, size: int, domain: Domain) -> Array:
    return _among(rng, _special_values(domain), size)


def one_special(rng: Generator, size: int, domain: Domain) -> Array:
    """One NaN, infinity or limit among ordinary values, often at either end."""
    values, choices = ordinary(rng, size, domain), _special_values(domain)
    weights = np.where(np.isnan(choices), 12.0, np.where(np.abs(choices) > 2, 4.0, 1.0))
    special = choices[np.cumsum(weights / weights.sum()).searchsorted(rng.random(), "right")]
    values[_one_of(rng, [0, size - 1, *rng.integers(size, size=2).tolist()])] = special
    return values


def halves(rng: Generator, size: int, domain: Domain) -> Array:
    """Multiples of one half, where rounding modes disagree."""
    most = _one_of(rng, [8, 64, 512])
    return rng.integers(-most, most + 1, size) / 2


def ties(rng: Generator, size: int, domain: Domain) -> Array:
    """One, two or three values, over and over."""
    return _among(rng, ordinary(rng, int(rng.integers(1, 4)), domain), size)


def large_mean(rng: Generator, size: int, domain: Domain) -> Array:
    """A small spread around a large mean, which one-pass formulas cancel away."""
    eps = precision(domain.dtype).eps
    mean = _signs(rng, 1) * _magnitudes(rng, 1, domain, 10, 1e4) * 0.9
    values: Array = mean * (1 + rng.standard_normal(size) * _exp2(_log2(eps) * rng.uniform(0.25, 0.8)))
    return values


def ramp(rng: Generator, size: int, domain: Domain) -> Array:
    """The values 0, 1, 2, ..., so that a wrong index shows. They start again where the dtype can't count on."""
    return (np.arange(size) & (int(2 / precision(domain.dtype).eps) - 1)).astype(float)


def one_sign(rng: Generator, size: int, domain: Domain) -> Array:
    """Values of one sign. Nothing cancels, so a narrow accumulator or a wrong initial value shows."""
    return rng.uniform(0.25, 1, size) * _one_of(rng, [-100, -1, 1, 1, 10])


def near_one(rng: Generator, size: int, domain: Domain) -> Array:
    """Values near 1, whose long products stay finite."""
    return 1 + rng.standard_normal(size) * _exp2(rng.uniform(_log2(1e-4), _log2(0.1)))


def sparse(rng: Generator, size: int, domain: Domain) -> Array:
    """Mostly zeros, so that each other value is seen on its own however long the sum."""
    values = np.zeros(size)
    places = [size - 1, *rng.integers(size, size=int(rng.integers(0, 4)))]
    values[places] = ordinary(rng, len(places), domain)
    return values


def breakpoints(rng: Generator, size: int, domain: Domain) -> Array:
    """The neighbours of the spec's breakpoints, or else of the domain's ends and the small whole numbers."""
    points = np.real(domain.breakpoints).astype(float)
    points = points[np.isfinite(points) & domain.holds(points)]
    usual = np.array([*_finite_ends(domain), 0, 1, -1, 1, -1, 2, -2, 0.5, -0.5, 3, -3])
    return _around(rng, size, domain, points if points.size and rng.random() < 0.8 else usual)


def landmarks(rng: Generator, size: int, domain: Domain) -> Array:
    """Values near where exp or a square leaves the range, fractions end, integer types end, or a sine is zero."""
    info = precision(domain.dtype)
    exponents = [log(limit) for log in (math.log, math.log2) for limit in (info.max, info.tiny, info.eps)]
    roots = [math.sqrt(info.max), math.sqrt(info.tiny), info.tiny, info.max, 1 / info.eps, 2 / info.eps]
    marks = np.abs([*exponents, *roots, *np.ldexp(1.0, [7, 8, 15, 16, 31, 32, 63, 64]), *np.pi / 2 * np.arange(1, 5)])
    marks = np.concatenate([marks, -marks])
    marks = marks[(np.abs(marks) <= info.max) & domain.holds(marks)]
    return _around(rng, size, domain, marks) if marks.size else breakpoints(rng, size, domain)


def whole_domain(rng: Generator, size: int, domain: Domain) -> Array:
    """Uniform values between the bounds, or as far as exp stays finite where there is no bound."""
    reach = 1.1 * math.log(precision(domain.dtype).max)
    low, high = _finite_ends(domain)
    most = precision(domain.dtype).max
    ends = (min(-reach, high) if low == -most else low, max(reach, low) if high == most else high)
    return _between(*ends, rng.random(size))


def dense_sweep(rng: Generator, size: int, domain: Domain) -> Array:
    """Evenly spaced values over a short stretch, since a defect can be 0.1 wide."""
    reach = _one_of(rng, [1, 4, 10, 10, 40])
    return _between(-reach, reach, (np.arange(size) + rng.random()) / size)


def before_overflow(rng: Generator, size: int, domain: Domain) -> Array:
    """A sweep across the point where exp, a square or a sum overflows or underflows."""
    info = precision(domain.dtype)
    edges = np.array([math.log(info.max), math.log(info.max), -math.log(info.tiny), math.sqrt(info.max), info.max])
    edges = edges[edges <= max(np.abs(_finite_ends(domain)))]
    if not edges.size:
        return whole_domain(rng, size, domain)
    edge = float(rng.choice(edges))
    width = 6 if edge < 1000 else edge / 2
    return _signs(rng, 1) * _between(edge - width, min(edge + width, info.max), rng.random(size))


CLASSES: tuple[Callable[[Generator, int, Domain], Array], ...] = (
    *(ordinary, log_uniform, small_integers, specials, dense_sweep, breakpoints, large_mean, halves),
    *(whole_domain, moderate_magnitudes, one_special, ties, one_magnitude, landmarks, ramp, one_sign),
    *(random_bits, before_overflow, sparse, near_one, one_magnitude, one_special, ordinary),
)


def draw(rng: Generator, size: int, domain: Domain, turn: int) -> Array:
    return within(CLASSES[turn % len(CLASSES)](rng, size, domain), domain)


def within(values: Array, domain: Domain) -> Array:
    """Brings the values that lie outside the domain into it, in place."""
    if not domain.is_everything and (outside := ~domain.holds(values)).any():
        # Mirroring and wrapping keep whole numbers whole and ties tied, where clipping would pile up at the ends.
        low, high = _finite_ends(domain)
        strays = values[outside]
        start, direction = (low, 1) if abs(low) <= abs(high) else (high, -1)
        wrapped = start + direction * np.mod(np.abs(strays), high - low)
        values[outside] = np.where(domain.holds(-strays), -strays, np.nan_to_num(wrapped, nan=start))
    return values
