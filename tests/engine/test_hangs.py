"""An op that hangs on some inputs is still checked on the others."""

from contextlib import closing

from difftest.backends.process import ProcessBackend
from difftest.records import BackendOptions
from tests.helpers import units_of

KERNEL = "lax.while_loop(lambda x: ((x != 0) & (jnp.abs(x) < 1e-10)).any(), jnp.negative, x) * jnp.where(x == 1, 2, 1)"


def test_a_hang_does_not_hide_a_wrong_value_and_its_value_class_is_not_waited_for_again(op):
    # The second draw has tiny values, and the third is the first with whole numbers.
    spec = op("x", KERNEL, inputs={"x": {"shape": "1000", "finite": True}})
    with closing(ProcessBackend(BackendOptions(timeout=3))) as backend:
        backend.hanging_ops.add("op")
        units = [units_of(spec, backend, seed, programs=1, draws=3)[1][0] for seed in (1, 2)]
    first, second = ((unit.cases, {str(each.worst.symptom) for each in unit.failures}) for unit in units)
    assert first == (3, {"timeout", "inaccurate"}) and second == (2, {"inaccurate"})
