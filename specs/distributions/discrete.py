"""Discrete distributions. As in SciPy, a count that is not a whole number has no probability."""

from typing import Any

import numpy as np
from scipy import special

_TERMS_OF_AN_ENTROPY = 400


def _on_support(k: Any, least: Any, most: Any, log_mass: Any) -> Any:
    return np.where((k < least) | (k > most) | (k > np.floor(k)), -np.inf, log_mass)


def _log_choose(n: Any, k: Any) -> Any:
    return special.gammaln(n + 1.0) - special.gammaln(k + 1) - special.gammaln(n - k + 1)


def bernoulli_logpmf(k: Any, p: Any) -> Any:
    return _on_support(k, 0, 1, special.xlogy(k, p) + special.xlog1py(1 - k, -p))


def binom_logpmf(k: Any, n: Any, p: Any) -> Any:
    return _on_support(k, 0, n, _log_choose(n, k) + special.xlogy(k, p) + special.xlog1py(n - k, -p))


def betabinom_logpmf(k: Any, n: Any, a: Any, b: Any) -> Any:
    return _on_support(k, 0, n, _log_choose(n, k) + special.betaln(k + a, n - k + b) - special.betaln(a, b))


def geom_logpmf(k: Any, p: Any) -> Any:
    return _on_support(k, 1, np.inf, special.xlog1py(k - 1, -p) + np.log(p))


def nbinom_logpmf(k: Any, n: Any, p: Any) -> Any:
    ways = special.gammaln(n + k) - special.gammaln(k + 1) - special.gammaln(n)
    return _on_support(k, 0, np.inf, ways + special.xlogy(n, p) + special.xlog1py(k, -p))


def poisson_logpmf(k: Any, mu: Any) -> Any:
    return _on_support(k, 0, np.inf, special.xlogy(k, mu) - special.gammaln(k + 1) - mu)


def poisson_entropy(mu: Any) -> Any:
    """For a mean of up to 200."""
    k, mu = np.arange(float(_TERMS_OF_AN_ENTROPY)), mu[..., None]
    log_mass = special.xlogy(k, mu) - special.gammaln(k + 1) - mu
    return -np.where(np.isinf(log_mass), 0, np.exp(log_mass) * log_mass).sum(-1)


def multinomial_logpmf(x: Any, p: Any) -> Any:
    return special.gammaln(x.sum() + 1.0) + (special.xlogy(x, p) - special.gammaln(x + 1.0)).sum()
