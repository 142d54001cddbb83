"""A target is recorded with one kernel, and checked with another."""

import pytest

from difftest.backends.process import ProcessBackend
from difftest.commands.gate import cases as gate_cases
from difftest.commands.gate.task import GateUnit
from difftest.generate.stream import Stream
from difftest.records import BackendOptions, Numerics

MODERATE = {"inputs": {"x": {"shape": "n", "min": -10, "max": 10}}, "dims": {"n": {"max": 5000}}}
SOUND = "x * 3"
KNOWN = "x * jnp.where(x > 5, 3.003, 3)"
UNSUPPORTED = "(_ for _ in ()).throw(NotImplementedError('no rule'))"


def run(spec, backend, recorded=None):
    done = GateUnit(Stream(spec, spec.dtypes[0], "jit", gate_cases.SEED), 0, 0, recorded=recorded)(backend)
    assert not done.problems and not done.gate.stale
    return done.gate


@pytest.fixture
def changed(op, backend):
    def changed(before, after, numpy=SOUND, machine=None, **keys):
        recorded = run(op(numpy, before, **MODERATE | keys), backend).snapshot
        recorded = recorded.model_copy(update={"machine": machine}) if machine else recorded
        return run(op(numpy, after, **MODERATE | keys), backend, recorded)

    return changed


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (SOUND, "x * (3 + (n > 4000))", "passed, and now fails"),
        (SOUND, "(x * 3).at[-1:].add(n % 8 == 1)", "passed, and now fails"),
        (KNOWN, f"{KNOWN} * jnp.where(abs(x + 2) < 0.1, 1.001, 1)", ""),
        ("(x * 3).at[:1].add(1)", "(x * 3).at[:2].add(1)", "in 2 of its elements, up from 1"),
        (KNOWN, "x * jnp.where(x > 5, 3.3, 3)", "times as large"),
        (KNOWN, "x * jnp.where(x > 5, jnp.nan, 3)", "up from 0"),
        (KNOWN, "x.reshape(7, 11, 13)", ""),
        (SOUND, "x * np.float32(3 + 50 * 2**-22)", "slid from"),
        (SOUND, "x * np.float32(3 + 50 * 2**-22 * (n > 4000))", "the worst error slid from"),
        (SOUND, f"x * 3 if n < 4000 else {UNSUPPORTED}", "ran, and is now unsupported"),
        (UNSUPPORTED, "x * 0", "gave no result (unsupported), and now gives a wrong one"),
        (
            "x.reshape(7, 11, 13) if n > 4000 else x * 3",
            "x * 3 * (n <= 4000)",
            "gave no result (error), and now gives a wrong one",
        ),
    ],
    ids=[
        "long arrays",
        "a tail",
        "a second defect",
        "more elements",
        "a larger error",
        "a graver symptom",
        "an error",
        "a slide",
        "a slide in long arrays",
        "withdrawn",
        "zeros where it was unsupported",
        "zeros where it raised",
    ],
)
def test_a_target_that_got_worse_is_red(changed, before, after, words):
    regressions = changed(before, after).regressions
    assert regressions and all(words in change for change in regressions.values())


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (KNOWN, KNOWN, None),
        (SOUND, "x + x + x", None),
        (KNOWN, SOUND, "failing cases that now pass"),
        (UNSUPPORTED, SOUND, "cases that now give a result"),
        ("x * np.float32(3 + 50 * 2**-22)", SOUND, "the typical error fell"),
    ],
)
def test_a_target_that_is_as_good_or_better_is_green(changed, before, after, words):
    result = changed(before, after)
    assert not result.regressions
    assert words in result.improvements[0] if words else not result.improvements


def test_a_slide_in_a_sum_is_red_and_another_order_of_its_terms_is_not(changed):
    in_order = "lax.fori_loop(0, n, lambda i, total: total + x[i], 0.0) if n else x.sum()"
    assert not changed("x.sum()", "x[::-1].sum()", "x.sum()").regressions
    assert not changed("x.sum()", in_order, "x.sum()").regressions
    assert changed("x.sum()", "x.sum() * np.float32(1 + 50 * 2**-23)", "x.sum()").regressions


def test_a_multiply_and_an_add_may_stop_being_fused(op, backend):
    # Both kernels are written out in float64, so the test doesn't depend on what this CPU fuses.
    def kernel(product):
        return op("x * x - 2", f"({product} - 2).astype('float32')", attrs={"x64": {"dtype": ["float64"]}}, **MODERATE)

    recorded = run(kernel("x.astype(x64) ** 2"), backend).snapshot
    unfused = run(kernel("lax.reduce_precision(x.astype(x64) ** 2, 11, 23)"), backend, recorded)
    assert unfused.snapshot.ulps[1] > 100 * recorded.ulps[1] and not unfused.regressions


@pytest.mark.nightly
def test_on_another_machine_a_known_defect_may_shift_but_not_take_over(changed):
    shifted = "x * jnp.where(x > 4.9, 3.003, 3)"
    assert changed(KNOWN, shifted).regressions
    assert not changed(KNOWN, shifted, machine="else").regressions
    assert changed(KNOWN, "x * 3.003", machine="else").regressions
    assert changed(KNOWN, "x * jnp.where(x > 5, 3.3, 3)", machine="else").regressions
    assert changed(KNOWN, "x * jnp.where(x > 5, jnp.nan, 3)", machine="else").regressions


class WithTF32:
    def __init__(self, backend):
        self.backend = backend
        self.options = backend.options.model_copy(update={"numerics": Numerics(matmul_inputs="TF32")})

    def __getattr__(self, name):
        return getattr(self.backend, name)


@pytest.mark.parametrize("shapes", [("4 32", "32 4"), ("k", "k")], ids=["matrices", "one element"])
def test_a_kernel_that_loses_the_highest_precision_is_red_though_tf32_explains_it(op, backend, shapes):
    inputs = {name: {"shape": shape, "min": 0, "max": 1} for name, shape in zip("ab", shapes, strict=True)}
    keys = {"inputs": inputs} | ({"dims": {"k": {"max": 64}}} if "k" in shapes else {})
    highest = op("a @ b", "jnp.matmul(a, b, precision='highest')", **keys)
    narrow = op("a @ b", "lax.reduce_precision(a, 8, 10) @ lax.reduce_precision(b, 8, 10)", **keys)
    device = WithTF32(backend)
    for before, is_red in [(highest, True), (narrow, False)]:
        recorded = run(before, device).snapshot
        in_format_1 = recorded.model_copy(update={"elements": None, "excused": {}})
        for record in (recorded, in_format_1):
            changes = list(run(narrow, device, record).regressions.values())
            assert ["now only explained or unjudged" in change for change in changes] == ([True] if is_red else [])


def test_cases_that_passed_and_are_now_unjudged_are_red(changed):
    inputs = {"x": {"shape": "50", "min": 1e10, "max": 1e12}}
    keys = {"inputs": inputs, "dims": {}, "attrs": {"x64": {"dtype": ["float64"]}}}
    result = changed("jnp.sin(x.astype(x64) * 1.1).astype(x.dtype)", "jnp.cos(x * 1.1)", "np.sin(x * 1.1)", **keys)
    assert "now only explained or unjudged" in next(iter(result.regressions.values()))


def test_the_order_of_a_sum_may_change_which_cases_overflow(changed):
    in_order = "lax.fori_loop(0, n, lambda i, total: total + x[i], 0.0) if n else x.sum()"
    assert not changed("x[::-1].sum()", in_order, "x.sum()", inputs={"x": {"shape": "n"}}).regressions


def test_a_case_that_kills_the_backend_is_recorded_and_hides_no_other(op):
    backend = ProcessBackend(BackendOptions())
    spec = lambda kernel: op(SOUND, f"os.abort() if n == 0 else {kernel}", imports=["os"], **MODERATE)  # noqa: E731
    recorded = run(spec(SOUND), backend).snapshot
    assert {name: outcome.symptom for name, (outcome,) in recorded.outcomes.items()} == {"empty": "crash"}
    assert not run(spec(SOUND), backend, recorded).regressions
    assert run(spec(KNOWN), backend, recorded).regressions
    backend.close()
