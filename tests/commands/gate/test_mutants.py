"""A slice of the mutation benchmark, on the project's own gate file."""

from pathlib import Path

import pytest

from benchmarks.mutation import mutants
from benchmarks.mutation.mutants import Mutant
from benchmarks.mutation.trials import check
from difftest.commands.gate.suspects import causes_of

GATE = Path(__file__).parents[3] / "records" / "gate.yaml"


@pytest.mark.parametrize(
    ("primitive", "fault", "ops"),
    [
        # These three have known defects.
        pytest.param("div", "wrong_nan", ["divide", "reduce_mean", "reduce_sum"], marks=pytest.mark.nightly),
        pytest.param("zeta", "one_percent", ["zeta"], marks=pytest.mark.nightly),
        pytest.param("tanh", "derivative", ["tanh"], marks=pytest.mark.nightly),
        # JAX lowers the last two through the first.
        pytest.param("div", "one_percent", ["divide", "igamma", "igammac"], marks=pytest.mark.nightly),
        pytest.param("exp", "last_element", ["exp", "softmax", "reduce_sum"], marks=pytest.mark.nightly),
        pytest.param("reduce_sum", "long_arrays", ["reduce_sum", "reduce_mean", "divide"], marks=pytest.mark.nightly),
        ("sqrt", "one_dtype", ["sqrt"]),
        # The rule for this derivative uses other primitives in place of this one.
        pytest.param("reduce_prod", "derivative", ["reduce_prod", "reduce_sum", "cumprod"], marks=pytest.mark.nightly),
    ],
)
def test_a_broken_primitive_is_red_and_is_the_one_headline(tmp_path, primitive, fault, ops):
    mutant = Mutant(primitive, fault)
    options = ["--dtype", mutant.dtype, "--mode", mutant.mode, "--python", mutant.interpreter(tmp_path), "--jobs", 1]
    run = check(GATE, tmp_path / "run", [*ops, *options])
    assert run.exit_code == 1 and [cause.primitive for cause in run.gate.causes] == [primitive]
    assert (run.new[0].op, run.new[0].kind) == (ops[0], "mismatch")


def test_the_benchmark_has_every_fault_and_over_sixty_primitives():
    dealt = mutants.dealt(1)
    assert len({mutant.primitive for mutant in dealt}) >= 60 and len({mutant.fault for mutant in dealt}) == 6


def test_two_broken_primitives_are_two_causes_and_green_targets_of_another_dtype_clear_neither():
    def uses(dtype, **ops):
        return {(op, dtype, "jit"): frozenset(names.split()) for op, names in ops.items()}

    red = uses("bfloat16", exp="exp", softmax="exp sub div max", silu="exp div add", sort="sort iota")
    green = uses("bfloat16", divide="div", mean="div add", arange="iota") | uses("float32", exp="exp", sort="sort")
    causes = [(cause.primitive, [op for op, _, _ in cause.targets]) for cause in causes_of(red, green)]
    assert causes == [("exp", ["exp", "silu", "softmax"]), ("sort", ["sort"])]
