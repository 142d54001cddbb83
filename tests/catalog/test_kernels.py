"""The kernel suite holds JAX's own Pallas kernels, and a user's, to shared references."""

import pytest

from difftest.commands.fuzz.ops import LEFT_OUT_BY_DEFAULT
from difftest.spec import files
from difftest.spec.loader import load, select
from tests.helpers import units_of
from tests.versions import IS_RECENT_JAX

SPECS = select([str(files.CATALOG / "kernels")]).specs
FOR_A_GPU = {f"pallas_{name}" for name in ("mha", "decode_attention", "gpu_paged_attention", "softmax")}
FOR_A_GPU |= {"pallas_layer_norm", "pallas_rms_norm"}
DEFECTS = {
    ("pallas_decode_attention", "bfloat16"): "wrong dtype",
    ("pallas_tpu_paged_attention", "float32"): "inaccurate",
}
QUICK = {("pallas_quantized_matmul", "bfloat16", "jit"), ("pallas_rms_norm", "float32", "grad")}
TARGETS = [
    pytest.param(
        spec, *target, id="-".join((spec.op, *target)), marks=() if (spec.op, *target) in QUICK else pytest.mark.nightly
    )
    for spec in SPECS
    for target in [("bfloat16", "jit"), ("float32", "jit"), ("float32", "grad")]
    if target[1] not in spec.skip
]
ATTENTION = """
    import jax
    import jax.numpy as jnp
    from jax.experimental import pallas as pl

    def attention(q, k, v, scale):
        def kernel(q_ref, k_ref, v_ref, out_ref):
            q, k, v = (ref[...].astype(jnp.float32) for ref in (q_ref, k_ref, v_ref))
            out_ref[...] = (jax.nn.softmax(q @ k.T * scale) @ v).astype(out_ref.dtype)

        head = pl.BlockSpec((None, q.shape[1], None, q.shape[3]), lambda b, h: (b, 0, h, 0))
        return pl.pallas_call(kernel, q, grid=q.shape[::2], in_specs=[head] * 3, out_specs=head)(q, k, v)
"""


@pytest.mark.parametrize(("spec", "dtype", "mode"), TARGETS)
def test_a_kernel_agrees_with_its_reference_but_for_its_known_defect(spec, dtype, mode, backend):
    planned, (unit,) = units_of(spec, backend, dtypes=[dtype], modes=[mode], programs=1, draws=2)
    if IS_RECENT_JAX and spec.op in FOR_A_GPU:
        assert "No module named" in unit.unsupported
        return
    has_a_tail = planned.units[0].stream.program(0).attrs.get("tail")
    defect = "inaccurate" if has_a_tail else DEFECTS.get((spec.op, dtype))
    assert [str(failures.worst.symptom) for failures in unit.failures] == ([defect] if defect else [])
    assert defect or unit.passed > unit.elements / 2
    is_checked = unit.memory is not None and bool(unit.memory.cases)
    assert is_checked == (spec.op.startswith("pallas_") and spec.op not in FOR_A_GPU)


def test_a_spec_that_gives_only_its_jax_line_is_held_to_the_shared_reference(write, backend):
    write("mine.py", ATTENTION)

    def unit(scale):
        text = f"""
            op: mine
            extends: self_attention
            imports: [mine]
            impl: {{jax: "mine.attention(q, k, v, {scale})"}}
            dims: {{b: {{min: 1, max: 1}}, heads: {{min: 1, max: 1}}, n: {{min: 1, max: 1}}}}
        """
        spec = load(write("mine.yaml", text))
        assert spec.dtypes == ("bfloat16", "float32")
        return units_of(spec, backend, dtypes=["bfloat16"], programs=1, draws=1)[1][0]

    sound = unit("head_size**-0.5")
    assert sound.passed == 128 * 64 and sound.memory.cases == 1
    assert unit("1 / head_size").failures


def test_the_fuzzer_leaves_the_kernels_out():
    assert {spec.path.parent.name for spec in SPECS} <= LEFT_OUT_BY_DEFAULT
