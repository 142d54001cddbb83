import numpy as np
import pytest

from difftest.commands.fuzz.grower import Grower
from difftest.commands.fuzz.op_order import BASIC, Steering
from difftest.commands.fuzz.ops import Ops
from difftest.generate.stream import Stream
from difftest.records import Limits
from difftest.spec.files import catalog_by_stem
from difftest.spec.loader import load


@pytest.fixture
def spec_of():
    return lambda op: Ops((), {}).spec(op, load(catalog_by_stem()[op]))


@pytest.fixture
def grow(spec_of):
    """Graphs with their inputs. Each is steered by those before it."""

    def grow(count, dtype="float32", ops=BASIC, limits=None, mode="jit", parent=()):
        steering = Steering(sorted(ops), np.zeros((len(ops) + 1, len(ops))))
        stream = Stream(spec_of("neg"), dtype, mode, 0, limits or Limits())
        growers = (Grower(spec_of, steering, stream, np.random.default_rng(n)) for n in range(count))
        return [grown for grower in growers if (grown := grower.grow(parent))]

    return grow
