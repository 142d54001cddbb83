"""Each kernel in absurd/ puts a constant in place of its result on some inputs, with a `jnp.where`."""

import re
from pathlib import Path

import pytest

from difftest.spec.loader import load
from tests.helpers import units_of


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("absurd").iterdir()), ids=lambda path: path.stem)
def test_an_absurd_value_is_a_finding_and_the_kernel_without_it_has_none(path, write, backend):
    twin = write("twin.yaml", re.sub(r"jnp\.where\(.*, -?\d\.0, (.*)\)", r"\1", path.read_text()))
    (absurd,), (sound,) = (units_of(load(each), backend, programs=0)[1] for each in (path, twin))
    assert absurd.failures and sound.elements and not sound.failures
