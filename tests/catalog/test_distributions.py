"""The catalog writes each distribution as a formula that can be differentiated. SciPy's own must agree with it."""

import numpy as np
import pytest
import scipy.stats

from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.spec.loader import select

SPECS = [spec for spec in select([]).specs if spec.path.parent.name == "distributions"]
IN_SCIPY = {
    "dirichlet": "scipy.stats.dirichlet.{}(x, alpha)",
    "multinomial": "scipy.stats.multinomial.{}(x, x.sum(), p / p.sum())",
}


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.op)
def test_the_reference_agrees_with_scipy(spec):
    family, _, function = spec.op.rpartition("_")
    call = IN_SCIPY.get(family, spec.impl.jax.removeprefix("jax.")).format(function)
    stream, agreed = Stream(spec, "float64", "jit", 0), []
    for index in (0, 1, 3):
        checker = Checker(stream.program(index))
        # These value classes are moderate. Far out in the tails it is often SciPy that loses the digits.
        ordinary = ("ordinary", "small_integers", "dense_sweep", "halves", "small", "ramp")
        for draw in (draw for draw in range(23) if stream.value_class(checker.program, index, draw) in ordinary):
            case = stream.case(checker.program, index, draw)
            truth = checker.truth(case)
            try:
                with np.errstate(all="ignore"):
                    theirs = np.reshape(
                        eval(call, {"scipy": scipy}, case.program.attrs | case.inputs), truth.outputs[0].shape
                    )
            except (ValueError, OverflowError):  # SciPy refuses the edge of the Dirichlet's simplex, for one.
                continue
            is_open = np.False_ if truth.undefined[0] is None else truth.undefined[0]
            is_told = ~np.isnan(theirs) & ~is_open & (np.isinf(truth.outputs[0]) | np.isfinite(theirs))
            agreed += np.isclose(truth.outputs[0].astype(float), theirs, rtol=1e-6, atol=1e-12)[is_told].tolist()
    assert len(agreed) > 5 and np.mean(agreed) > 0.99
