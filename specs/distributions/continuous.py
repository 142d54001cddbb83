"""Continuous distributions in their standard form, with loc 0 and scale 1, in formulas that keep the tails' digits."""

from typing import Any

import numpy as np
from scipy import special


def log_of(p: Any, complement: Any) -> Any:
    """The logarithm of a probability. Near 1, only the complement has the digits."""
    return np.where(p < 0.5, np.log(p), np.log1p(0 - complement))


def log1mexp(x: Any) -> Any:
    """log(1 - exp(-x)), for x from 0 up."""
    return log_of(-np.expm1(-x), np.exp(-x))


def _outside(is_outside: Any, log_density: Any) -> Any:
    return np.where(is_outside, -np.inf, log_density)


def is_near_an_end(x: Any, loc: Any, scale: Any, dtype: Any, *ends: Any) -> Any:
    """Where rounding decides whether x is within the support, which may be tested before or after it is shifted."""
    is_near = np.False_
    for end in ends:
        is_exact = (loc == 0) & ((scale == 1) | (end == 1))
        reach = 4 * np.finfo(dtype).eps * (np.abs(loc) + np.abs(scale * end))
        is_near = is_near | ~is_exact & (np.abs(x - (loc + scale * end)) <= reach)
    return is_near


def beta_logpdf(z: Any, a: Any, b: Any) -> Any:
    return _outside((z < 0) | (z > 1), special.xlogy(a - 1, z) + special.xlog1py(b - 1, -z) - special.betaln(a, b))


def beta_tails(z: Any, a: Any, b: Any) -> tuple[Any, Any]:
    """The probabilities below and above z."""
    z = np.clip(z, 0, 1)
    below = special.betainc(a, b, z)
    return below, np.where(below < 0.5, 1 - below, special.betainc(b, a, 1 - z))


def cauchy_tails(z: Any) -> tuple[Any, Any]:
    return np.arctan2(1, -z) / np.pi, np.arctan2(1, z) / np.pi


def cauchy_ppf(q: Any) -> Any:
    in_a_tail = np.where(q < 0.5, -1 / np.tan(np.pi * np.abs(q)), 1 / np.tan(np.pi * (1 - q)))
    return np.where(np.abs(q - 0.5) < 0.25, np.tan(np.pi * (q - 0.5)), in_a_tail)


def expon_logpdf(z: Any) -> Any:
    return _outside(z < 0, -z)


def gamma_logpdf(z: Any, a: Any) -> Any:
    return _outside(z < 0, special.xlogy(a - 1, z) - z - special.gammaln(a))


def gamma_tails(z: Any, a: Any) -> tuple[Any, Any]:
    z = np.maximum(z, 0)
    return special.gammainc(a, z), special.gammaincc(a, z)


def gennorm_logpdf(z: Any, beta: Any) -> Any:
    return np.log(beta / 2) - special.gammaln(1 / beta) - np.abs(z) ** beta


def gennorm_cdf(z: Any, beta: Any) -> Any:
    beyond = special.gammaincc(1 / beta, np.abs(z) ** beta) / 2
    return np.where(z < 0, beyond, 1 - beyond)


def gumbel_logpdf(z: Any) -> Any:
    """Of the distribution that leans to the left."""
    return _outside(z == np.inf, z - np.exp(z))


def laplace_cdf(z: Any) -> Any:
    beyond = np.exp(np.where(z < 0, z, -z)) / 2
    return np.where(z < 0, beyond, 1 - beyond)


def pareto_logpdf(z: Any, b: Any) -> Any:
    return _outside(z < 1, np.log(b) - (b + 1) * np.log(z))


def pareto_hazard(z: Any, b: Any) -> Any:
    """The cumulative hazard, which is minus the logarithm of the probability above z."""
    return b * np.log(np.maximum(z, 1))


def t_logpdf(z: Any, df: Any) -> Any:
    return -special.betaln(df / 2, 0.5) - np.log(df) / 2 - (df + 1) / 2 * np.log1p(z * z / df)


def _log_normal_mass(low: Any, high: Any) -> Any:
    """The logarithm of the normal probability between two points, taken in the lower tail."""
    low, high = np.where(low > 0, -high, low), np.where(low > 0, -low, high)
    return special.log_ndtr(high) + log1mexp(special.log_ndtr(high) - special.log_ndtr(low))


def truncnorm_logpdf(z: Any, a: Any, b: Any) -> Any:
    return _outside((z < a) | (z > b), -z * z / 2 - np.log(2 * np.pi) / 2 - _log_normal_mass(a, b))


def truncnorm_logcdf(z: Any, a: Any, b: Any) -> Any:
    z, whole = np.clip(z, a, b), _log_normal_mass(a, b)
    below, above = _log_normal_mass(a, z) - whole, _log_normal_mass(z, b) - whole
    return np.where(below < above, below, np.log1p(0 - np.exp(above)))


def uniform_logpdf(x: Any, loc: Any, scale: Any) -> Any:
    return np.where(np.isnan(x), np.nan, _outside((x < loc) | (x > loc + scale), -np.log(scale)))


def vonmises_logpdf(x: Any, kappa: Any) -> Any:
    return kappa * (np.cos(x) - 1) - np.log(2 * np.pi * special.i0e(kappa))


def wrapcauchy_logpdf(x: Any, c: Any) -> Any:
    return _outside((x < 0) | (x > 2 * np.pi), np.log((1 - c * c) / (2 * np.pi * (1 + c * c - 2 * c * np.cos(x)))))


def dirichlet_logpdf(x: Any, alpha: Any) -> Any:
    """The first axis of x is that of the categories."""
    normalizer = special.gammaln(alpha).sum() - special.gammaln(alpha.sum())
    return special.xlogy(alpha[:, None] - 1, x).sum(0) - normalizer


def multivariate_normal_logpdf(x: Any, mean: Any, cov: Any) -> Any:
    offsets = (x - mean).T
    distances = (offsets * np.linalg.solve(cov, offsets)).sum(0)
    return -(distances + np.linalg.slogdet(cov)[1] + len(mean) * np.log(2 * np.pi)) / 2
