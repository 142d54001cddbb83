"""References that SciPy lacks, or has only to a few digits."""

from fractions import Fraction
from math import comb
from typing import Any

import numpy as np
from scipy import special


def bernoulli(n: int) -> list[float]:
    numbers = [Fraction(1)]
    for m in range(1, n + 1):
        numbers.append(-sum((comb(m + 1, k) * b for k, b in enumerate(numbers)), Fraction(0)) / (m + 1))
    return [float(b) for b in numbers]


def igamma_grad_a(a: Any, x: Any) -> Any:
    """P is the sum over k of x^(a+k) e^-x / Γ(a+k+1). Past x = a + 1 its derivative cancels, so Q is integrated."""
    a, x = a[..., None], x[..., None]
    order = a + np.arange(128)
    terms = np.exp(order * np.log(x) - x - special.gammaln(order + 1)) * (np.log(x) - special.digamma(order + 1))
    # A double-exponential rule for the integral from x to infinity.
    u = np.arange(-128, 193) / 32
    offset = np.exp(u - np.exp(-u))
    t, weights = x + offset, offset * (1 + np.exp(-u)) / 32
    tail = weights * np.exp((a - 1) * np.log(t) - t - special.gammaln(a)) * (special.digamma(a) - np.log(t))
    return np.where((x < a + 1)[..., 0], terms.sum(-1), tail.sum(-1))


def polygamma(n: int, x: Any) -> Any:
    """A multiple of the sum of (x + k)^-(n+1). SciPy adds the negative terms one by one, however many there are."""
    s = n + 1
    below = np.minimum(x, 0)
    negative = (-1) ** s * (special.zeta(s, np.ceil(below) - below) - special.zeta(s, 1 - below))
    total = np.where(x > 0, special.zeta(s, np.abs(x)), negative + special.zeta(s, below - np.floor(below)))
    return (-1) ** s * special.gamma(s) * total


def gammasgn(x: Any) -> Any:
    """SciPy's takes the parity of a 32-bit integer, and so is wrong below -2^31."""
    sign = np.where(x < 0, 1 - 2 * (np.floor(x) % 2), np.copysign(1, x))
    return np.where(np.isnan(x) | (x < 0) & (x == np.floor(x)), np.nan, sign)


def gamma(x: Any) -> Any:
    return special.gamma(x) if np.iscomplexobj(x) else np.abs(special.gamma(x)) * gammasgn(x)
