"""A trace is green only if all of the model was checked, as its author wrote it."""

import json

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.experimental.compute_on import compute_on
from jax.experimental.layout import Layout, with_layout_constraint
from jax.experimental.xla_metadata import set_xla_metadata

import difftest
from difftest.readers.jaxpr import capture
from difftest.readers.stablehlo import files as stablehlo_files
from tests.commands.trace.test_primitives import reference_outputs
from tests.versions import IS_RECENT_JAX

X = np.linspace(1, 2, 4, dtype=np.float32)
NAN = np.full(4, np.nan, np.float32)


def with_a_callback(x):
    return jax.pure_callback(np.negative, x, x) + x


def test_each_op_without_a_reference_has_to_be_accepted():
    def model(x):
        return lax.approx_max_k(with_a_callback(x) + x, 2)

    with pytest.raises(difftest.JobError, match=r"Not checked: pure_callback \(1 op, from .*test_unchecked.py:\d+\)"):
        difftest.trace(model, X)
    with pytest.raises(difftest.JobError, match="To accept that, add --skip approx_top_k, or"):
        difftest.trace(model, X, skip="pure_callback")
    result = difftest.trace(model, X, skip=["pure_callback", "approx_top_k"])
    assert result and "Left out of the whole model: pure_callback" in str(result)


def test_skipping_an_op_that_can_be_checked_hides_no_finding(plant):
    plant("sin", lambda out, *_: -out)
    assert not difftest.trace(lax.sin, X, skip="sin")


def test_skip_takes_only_names():
    with pytest.raises(difftest.UsageError, match="skip: it must be the name of an op"):
        difftest.trace(jnp.sin, X, skip=[jnp.sin])


def test_what_computes_nothing_and_a_nan_that_is_meant_need_no_check():
    def model(x):
        jax.debug.print("{}", x.sum())
        return jnp.where(x > 1.5, x, jnp.nan), x[:0] + 1

    assert difftest.trace(model, X)


@pytest.mark.parametrize(
    ("model", "args", "words"),
    [
        (jnp.tanh, [NAN], "Not checked: tanh .*all NaN"),
        (lambda x, y: (jnp.tanh(x), jnp.tanh(y)), [X, NAN], r"Not checked: tanh \(1 op"),
        (lambda x: x > 0, [NAN], "its arguments are all NaN"),
    ],
    ids=["the model", "one op", "the arguments"],
)
def test_nan_alone_shows_nothing(model, args, words):
    with pytest.raises(difftest.JobError, match=words):
        difftest.trace(model, *args)


def test_the_closing_table_does_not_call_an_unchecked_op_ok(tmp_path):
    with pytest.raises(difftest.JobError):
        difftest.trace(lambda x, y: (jnp.tanh(x), jnp.tanh(y)), X, NAN, out=tmp_path / "run")
    assert "| not checked |" in (tmp_path / "run" / "summary.md").read_text()


def test_a_model_that_gives_only_nan_is_not_green_even_if_its_op_is_skipped():
    with pytest.raises(difftest.JobError, match="could not be judged: its true results are all NaN"):
        difftest.trace(lambda x: jnp.log(-x), X, skip="log")


def test_an_op_that_is_mostly_unjudged_is_not_green(plant):
    # The terms cancel to 0, and rounding each of them could add up to this much.
    plant("reduce_sum", lambda out, *_: out + 0.02)
    terms = np.random.default_rng(0).uniform(1, 2, (8, 2048)).astype(np.float32)
    x = np.concatenate([terms, -terms[:, ::-1]], 1)
    with pytest.raises(difftest.JobError, match=r"Not checked: reduce_sum .*more than half of its elements"):
        difftest.trace(lambda x: x.sum(1), x)


def test_a_model_that_rounding_alone_leads_astray_is_not_green():
    def chaotic(x):
        return lax.scan(lambda x, _: (jnp.tanh(jnp.sin(x * 1000)), None), x, length=12)[0]

    with pytest.raises(difftest.JobError, match="rounding alone moves most of its results"):
        difftest.trace(chaotic, np.linspace(1, 2, 64, dtype=np.float32))


def test_a_whole_that_strays_for_no_known_cause_is_not_green(plant):
    # This is many times the noise of two ops, and yet within their bound.
    plant("tanh", lambda out, *_: out * (1 + 3e-6), "add")
    with pytest.raises(difftest.JobError, match=r"strays from the reference.*Bisection led to add > tanh"):
        difftest.trace(lambda x: lax.tanh(x + x), X)


def test_an_op_is_not_green_where_only_some_of_its_uses_are_supported(plant):
    def refuse_matrices(out, *_):
        if out.ndim == 2:
            raise NotImplementedError("no matrices yet")
        return out

    def model(x):
        return lax.sin(x), lax.sin(x.reshape(2, 2))

    plant("sin", refuse_matrices)
    with pytest.raises(difftest.JobError, match=r"Not checked: sin \(1 op.*no matrices yet"):
        difftest.trace(model, X)
    assert difftest.trace(model, X, skip="sin")


def test_a_loop_that_is_left_out_of_the_whole_is_named(tmp_path):
    def model(x):
        return lax.scan(lambda x, _: (with_a_callback(x), None), x, length=2)[0] * x

    result = difftest.trace(model, X, skip="pure_callback", out=tmp_path / "run")
    left_out = json.loads((tmp_path / "run" / "results.json").read_text())["model"]["left_out"]
    assert [each["op"] for each in left_out] == ["scan", "pure_callback", "add"]
    assert "Left out of the whole model: scan (1 op" in str(result)


def test_a_while_under_vmap_is_part_of_the_whole(plant):
    plant("tanh", lambda out, *_: out * 1.01, "add")
    model = jax.vmap(lambda x: lax.while_loop(lambda y: y < 3, lambda y: y + lax.tanh(y + y), x))
    (finding,) = difftest.trace(model, X).findings
    assert finding.graph == ("add", "tanh")


def within(context):
    def function(x):
        with context():
            return lax.neg(x)

    return function


def on_the_host(x):
    if not IS_RECENT_JAX:
        return within(lambda: compute_on("device_host"))(x)
    return compute_on(lax.neg, compute_type="device_host", out_memory_spaces=jax.memory.Space.Device)(x)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("optimization_barrier", lax.optimization_barrier),
        ("composite", lax.composite(lambda x: -x, "my.negation")),
        ("layout", lambda x: with_layout_constraint(x, Layout((0,)))),
        ("xla_metadata", within(lambda: set_xla_metadata(inlineable="false"))),
        ("compute_on", on_the_host),
        pytest.param(
            "compiler_options",
            jax.jit(lax.neg, compiler_options={"xla_cpu_enable_fast_math": True}),
            marks=pytest.mark.skipif(not IS_RECENT_JAX, reason="this JAX refuses them within another function"),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_change_that_can_alter_values_has_to_be_accepted(name, function):
    def model(x):
        return function(x + x)

    with pytest.raises(difftest.JobError, match=f"Changed: {name} "):
        difftest.trace(model, X)
    assert difftest.trace(model, X, skip=name)


def test_hoisted_weights_and_a_mesh_of_one_device_are_no_change():
    mesh, weights = jax.sharding.Mesh(jax.devices()[:1], ["d"]), jnp.asarray(X)
    split = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec("d"))
    model = jax.jit(lambda x: lax.with_sharding_constraint(x * weights, split), in_shardings=split)
    assert difftest.trace(model, jax.device_put(X, split))


def test_the_branch_for_the_backends_platform_is_the_one_that_is_checked(plant):
    def model(x):
        return lax.platform_dependent(x, cpu=lax.sin, tpu=lax.cos, default=lax.tanh)

    plant("sin", lambda out, *_: -out)
    assert [finding.op for finding in difftest.trace(model, X).findings] == ["sin"]
    assert capture(model, [X], lambda: "tpu").case.program.ops == ("cos",)


@pytest.mark.parametrize(
    ("platform", "op", "changes"), [("cpu", "sin", []), ("tpu", "cos", []), ("cuda", "sin", ["platform"])]
)
def test_a_module_for_several_platforms_is_read_for_the_backends(tmp_path, platform, op, changes):
    model = jax.jit(lambda x: lax.platform_dependent(x, cpu=lax.sin, tpu=lax.cos))
    (tmp_path / "m.bin").write_bytes(jax.export.export(model, platforms=["tpu", "cpu"])(X).serialize())
    np.savez(tmp_path / "x.npz", X)
    read = stablehlo_files.load(tmp_path / "m.bin", tmp_path / "x.npz", lambda: platform)
    assert read.case.program.ops == (op,)
    assert [change.op for change in read.changes] == changes


def test_a_callers_model_is_told_the_backends_platform_for_the_trace_alone():
    model = jax.jit(lambda x: -x if jax.default_backend() == "cpu" else abs(x) * jax.devices()[0].id)
    assert (model(X) == -X).all()
    with pytest.raises(difftest.JobError, match=r"Changed: devices .*test_unchecked.py"):
        difftest.trace(model, X, backend="interpreter")
    assert (model(X) == -X).all()


def test_a_setting_of_the_generator_holds_for_the_lines_that_had_it():
    def model(key):
        with jax.threefry_partitionable(False):
            return jax.random.bits(key, (3,))

    key = jax.random.key(0)
    assert reference_outputs(capture(model, [key]))[0].tolist() == model(key).tolist()
