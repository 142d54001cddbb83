"""Values by mpmath, for functions that it lacks or on which it can take minutes.

Raising ValueError declines to rule, and leaves the NumPy reference as the truth.
"""

from typing import Any

import mpmath as mp

BITS = 160
"""For methods whose cost grows quickly with the precision."""


def _require(condition: Any) -> None:
    if not condition:
        raise ValueError("out of mpmath's reach")


def erfcx(z: Any) -> Any:
    if abs(z) < 30:
        return mp.exp(z * z) * mp.erfc(z)
    if z.real < 0:
        return 2 * mp.exp(z * z) - erfcx(-z)
    return sum(mp.rf(0.5, k) / (-z * z) ** k for k in range(20)) / (z * mp.sqrt(mp.pi))


def ndtr(x: Any) -> Any:
    return 1 - ndtr(-x) if x > 0 else erfcx(-x / mp.sqrt(2)) * mp.exp(-x * x / 2) / 2


def ndtri(p: Any) -> Any:
    _require(0 < p < 1)
    if p > 1e-3:
        return mp.sqrt(2) * mp.erfinv(2 * p - 1)
    with mp.workprec(BITS):
        return mp.findroot(lambda x: mp.log(ndtr(x) / p), -mp.sqrt(-2 * mp.log(p)))


def spence(x: Any) -> Any:
    _require(x >= 0)
    with mp.workprec(BITS):
        return mp.polylog(2, 1 - x).real


def expn(n: int, x: Any) -> Any:
    _require(x > 0)
    with mp.workprec(80):
        if n < 50:
            return mp.expint(n, x)
        # The defining integral, with t = 1 + u / (x + n).
        rate = x + n
        return mp.exp(-x) / rate * mp.quad(lambda u: mp.exp(-x * u / rate) / (1 + u / rate) ** n, [0, 8, mp.inf])


def beta(a: Any, b: Any) -> Any:
    return mp.gammaprod([a, b], [a + b])


def betainc(a: Any, b: Any, x: Any) -> Any:
    _require(a > 0 and b > 0 and 0 < x < 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - betainc(b, a, 1 - x)
    return x**a * (1 - x) ** b / (a * beta(a, b)) * _series(lambda k: (a + b + k) * x / (a + 1 + k))


def igamma(a: Any, x: Any) -> tuple[Any, Any]:
    """The lower and the upper function, regularized."""
    _require(a > 0 and x > 0)
    with mp.workprec(BITS * (2 + abs(mp.mag(a)) // BITS)):
        front = mp.exp(a * mp.log(x) - x - mp.loggamma(a + 1))
        if x < a + 20:
            lower = front * _series(lambda k: x / (a + 1 + k))
            return lower, 1 - lower
        _require(a < 1e4 or x > 1.1 * a)
        # Legendre's continued fraction, from the inside out.
        rest = 0
        for k in range(200, 0, -1):
            rest = k * (a - k) / (x - a + 2 * k + 1 + rest)
        upper = a * front / (x - a + 1 + rest)
        return 1 - upper, upper


def _series(ratio: Any) -> Any:
    """1 + ratio(0) + ratio(0) ratio(1) + ..."""
    total = term = mp.mpf(1)
    for k in range(2000):
        term *= ratio(k)
        total += term
        if abs(term) <= mp.eps * abs(total):
            return total
    raise ValueError("the series converges too slowly")


def igamma_grad_a(a: Any, x: Any) -> Any:
    step = mp.ldexp(a, -50)
    lower, upper = (above - below for above, below in zip(igamma(a + step, x), igamma(a - step, x), strict=True))
    return (lower if x < a else -upper) / (2 * step)


def zeta(x: Any, q: Any) -> Any:
    """Sixty terms, then Euler and Maclaurin's formula for the rest. mpmath's own has only an absolute accuracy."""
    _require(x > 1 and q > 0)
    far = q + 60
    head = sum((q + k) ** -x for k in range(60))
    if x > 2 * far:
        return head
    corrections = (
        mp.bernoulli(2 * j) / mp.factorial(2 * j) * mp.rf(x, 2 * j - 1) / far ** (2 * j - 1) for j in range(1, 25)
    )
    return head + far**-x * (far / (x - 1) + 0.5 + sum(corrections))


def polygamma(n: int, x: Any) -> Any:
    if x > 0:
        return (-1) ** (n + 1) * mp.factorial(n) * zeta(mp.mpf(n + 1), x)
    # By reflection. Each derivative of the cotangent is a polynomial in it.
    cot = mp.cospi(x) / mp.sinpi(x)
    powers = {1: 1}
    for _ in range(n):
        powers = {k: -(k - 1) * powers.get(k - 1, 0) - (k + 1) * powers.get(k + 1, 0) for k in range(n + 2)}
    return (-1) ** n * polygamma(n, 1 - x) - mp.pi ** (n + 1) * sum(c * cot**k for k, c in powers.items())


def hyp2f1(a: Any, b: Any, c: Any, x: Any) -> Any:
    with mp.workprec(BITS):
        return mp.hyp2f1(a, b, c, x)


def owens_t(h: Any, a: Any) -> Any:
    _require(a != 0)
    with mp.workprec(80):
        # Beyond 12 / |h| the integrand is negligible. With t = sinh(u) it has no long tail either.
        end = mp.asinh(min(abs(a), 12 / abs(h) if h else mp.inf, 1e25))
        area = end * mp.quad(lambda v: mp.exp(-((h * mp.sinh(v * end)) ** 2) / 2) / mp.cosh(v * end), [0, 0.5, 1])
    return mp.sign(a) * mp.exp(-h * h / 2) * area / (2 * mp.pi)
