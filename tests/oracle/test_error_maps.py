"""A finding says how much of an output is wrong, where, and what the values look like."""

import numpy as np
import pytest

from difftest.oracle.error_maps import located, with_its_look
from difftest.report.error_maps import sentence

TRUTH = np.random.default_rng(0).normal(size=(2, 512, 16))


def map_of(where, change):
    got = TRUTH.copy()
    got[where] = change(got[where])
    elements = np.flatnonzero(got != TRUTH)
    return with_its_look(located(0, TRUTH.shape, elements, len(elements)), got, TRUTH, elements)


def test_wrong_has_the_share_and_the_range_on_each_axis():
    wrong = map_of(np.s_[:, 384:, 3:5], lambda x: x + 1).wrong
    assert wrong.model_dump() == {"elements": 512, "of": TRUTH.size, "axes": (None, (384, 512), (3, 5))}


@pytest.mark.parametrize(
    ("where", "words"),
    [
        (np.s_[:, 384:], "(25%) of the output, [2, 512, 16]: indexes 384 to 511 of axis 1 (the last 128)."),
        (np.s_[:, 127::128], "every 128th index of axis 1, from 127."),
        (np.s_[:, np.arange(512) % 128 >= 120], "8 indexes in every 128 of axis 1, from 120."),
        (np.s_[1], "index 1 of axis 0 (the last)."),
        (np.s_[:, [100, 333]], "indexes 100 to 333 of axis 1."),
    ],
)
def test_the_place_is_put_in_words(where, words):
    assert sentence(map_of(where, lambda x: x + 0.01), None)[0].endswith(words)


@pytest.mark.parametrize(
    ("where", "change", "look"),
    [
        (..., np.zeros_like, "all zero"),
        (np.s_[:, 500:], np.zeros_like, "zero"),
        (..., lambda x: x * np.nan, "all NaN"),
        (np.s_[0], lambda x: x * np.nan, "NaN"),
        (..., lambda x: x * 1.05, "scaled by 1.05"),
        (..., np.negative, "scaled by -1"),
        (..., np.flip, "wholly wrong"),
        (..., lambda x: x + 0.01, ""),
    ],
)
def test_the_look_of_the_wrong_values_is_named(where, change, look):
    assert map_of(where, change).look == look
