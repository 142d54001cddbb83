"""Meshes in specs, the reference of a `shard_map`, and the graphs that are drawn on a mesh."""

import numpy as np
import pytest

from difftest.errors import SpecError
from difftest.program.mesh import Mesh, Sharding
from difftest.reference import devices
from difftest.spec.loader import load, select
from tests.helpers import filed_for, units_of

MESH = Mesh((("a", 2), ("b", 3)))


def test_the_first_of_several_axes_counts_most():
    assert Sharding(MESH, (("a", "b"),)).boxes((6,)) == [((n, n + 1),) for n in range(6)]
    assert Sharding(MESH, (("b", "a"),)).boxes((6,)) == [((n, n + 1),) for n in (0, 2, 4, 1, 3, 5)]
    assert MESH.groups(["a"]) == ((0, 3), (1, 4), (2, 5))


def test_the_last_of_uneven_shards_are_short_or_empty():
    assert Sharding(MESH, ((), ("b",))).boxes((1, 4))[:3] == [((0, 1), span) for span in ((0, 2), (2, 4), (4, 4))]


def test_devices_that_wait_at_different_collectives_are_a_deadlock():
    def body(x):
        return devices.together(f"sum{x[0]}", [(0, 1)], lambda rows: [rows], [x])

    with pytest.raises(devices.DeadlockError):
        devices.over_devices(body, (("a", 2),), [(("a",),)], [(("a",),)], [np.arange(2)])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"inputs": {"x": {"sharding": ["a"]}}}, "needs a mesh"),
        ({"mesh": {"a": 2}, "inputs": {"x": {"sharding": ["b"]}}}, "has no axis 'b'"),
        ({"mesh": {"a": 2}, "inputs": {"x": {"sharding": ["a", "a"]}}}, "only once"),
        ({"mesh": {"a": 16, "b": 16}}, "at most 64 devices"),
        ({"mesh": {"axes": {"a": 2}, "devices": [1, 1]}}, "2 different devices"),
    ],
)
def test_a_bad_mesh_is_refused(op, keys, words):
    with pytest.raises(SpecError, match=words):
        op("x", **keys)


@pytest.mark.parametrize("mode", ["jit", "grad"])
@pytest.mark.parametrize(
    ("name", "faulty"),
    [
        ("psum", "lax.psum(x * (lax.axis_index('i') < 3), 'i')"),
        ("ppermute", "lax.ppermute(x, 'i', [(b, a) for b, a in enumerate(sources) if a >= 0])"),
    ],
    ids=["a lost shard", "a wrong permutation"],
)
def test_a_faulty_collective_is_found_and_the_sound_one_is_quiet(write, backend, name, faulty, mode):
    (sound,), asked = select([name]).specs, {"dtypes": ["float32"], "modes": [mode], "programs": 2, "draws": 4}
    _, done = units_of(sound, backend, **asked)
    assert sum(unit.passed for unit in done) and not any(unit.failures for unit in done)
    call = f"shard_map(lambda x: {faulty}, P('i'), P('i'))(x)"
    spec = load(write("faulty.yaml", f'op: faulty\nextends: {sound.path}\nimpl:\n  jax: "{call}"\n'))
    assert any(unit.failures for unit in units_of(spec, backend, **asked)[1])


def test_a_failure_that_one_device_has_too_has_no_mesh(op, backend):
    first, *_ = filed_for(op("np.abs(x)", "-x"), backend, modes=["sharded"], programs=2, draws=2)
    assert first.finding.mesh is None and first.finding.sharded is None
