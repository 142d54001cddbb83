from kernels import row_sum

import difftest


def test_row_sum():
    difftest.check(
        lambda x: x.sum(axis=1),
        row_sum,
        inputs={"x": {"shape": "m n", "min": -100, "max": 100}},
        dims={"m": (1, 16), "n": (1, 1000)},
    )
