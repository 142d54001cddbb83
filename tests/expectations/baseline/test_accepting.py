"""A defect that was accepted stays known under other seeds, and hides no other."""

import pytest

from difftest.commands.baseline.task import Acceptance
from difftest.expectations.baseline import reader, writer
from difftest.expectations.baseline.entry import Entry, StoredCase
from difftest.generate.stream import Stream
from difftest.spec.loader import load
from tests.helpers import units_of

MODERATE = {"x": {"min": -100, "max": 100}}


def accepted(spec, backend, path, programs=8):
    """By way of the file."""
    stream = Stream(spec, spec.dtypes[0], "jit", 1)
    task = Acceptance(stream, ("jit",), (), (), {}, programs)
    writer.update(path, task(backend).entries)
    return reader.load(path).about([spec]).entries


def outcome(spec, backend, entries, seed=7, programs=2, draws=23):
    _, done = units_of(spec, backend, seed=seed, programs=programs, draws=draws, entries=entries)
    failures = [failure for unit in done for failure in unit.failures]
    return {"new" if failure.entry is None else "known" for failure in failures}


def with_bugs(*bugs):
    return "x * (1" + "".join(f" + {size} * ({where})" for where, size in bugs) + ")"


@pytest.fixture(scope="module")
def entries_for_the_first_bug(tmp_path_factory, backend):
    folder = tmp_path_factory.mktemp("first")
    (folder / "op.yaml").write_text(f"op: op\ninputs: {MODERATE}\nimpl:\n  numpy: x * 1\n  jax: {with_bugs(FIRST)}")
    return accepted(load(folder / "op.yaml"), backend, folder / "known.yaml")


FIRST = ("(x > 5) & (x < 6)", 1e-3)


@pytest.mark.parametrize(
    ("bugs", "wanted"),
    [
        ([FIRST], {"known"}),
        ([FIRST, ("(x > 2) & (x < 3)", 1e-3)], {"known", "new"}),
        ([FIRST, ("(x < -5) & (x > -6)", 1e-3)], {"known", "new"}),
        ([(FIRST[0], 1e-1)], {"new"}),
        ([], set()),
    ],
    ids=["the same", "a second one", "the other sign", "grown worse", "fixed"],
)
def test_only_the_accepted_defect_is_known(op, backend, entries_for_the_first_bug, bugs, wanted):
    spec = op("x * 1", with_bugs(*bugs), inputs=MODERATE)
    assert outcome(spec, backend, entries_for_the_first_bug) == wanted


def test_one_new_element_is_not_lost_among_thousands_of_known_ones(op, backend, entries_for_the_first_bug):
    inputs = {"x": {"shape": "40000", "prepare": "np.where(np.arange(40000) == 31001, 2.5, 5.5)"}}
    spec = op("x * 1", "x * 1.001", inputs=inputs)
    assert outcome(spec, backend, entries_for_the_first_bug, programs=1, draws=1) == {"known", "new"}


def test_an_entry_for_long_sums_does_not_hide_a_defect_in_short_ones(op, backend, tmp_path):
    keys = {"inputs": {"x": {"shape": "n", "min": -9, "max": 9}}, "dims": {"n": {"max": 600}}}
    entries = accepted(op("x.sum()", "x[:128].sum()", **keys), backend, tmp_path / "known.yaml", 32)
    (entry,) = entries.values()
    ((low, high),) = next(iter(entry.where.values())).ranges
    assert 30 < low <= 129 and high > 600
    assert outcome(op("x.sum()", "x[:128].sum()", **keys), backend, entries, programs=4, draws=8) == {"known"}
    both = op("x.sum()", "x[:128].sum() + (n < 4)", **keys)
    assert outcome(both, backend, entries, programs=4, draws=8) == {"known", "new"}


def test_an_entry_names_the_input_that_matters_among_several(op, backend, tmp_path):
    keys = {"inputs": {"x": MODERATE["x"], "y": MODERATE["x"]}, "tolerance": "exact"}
    first = "x * y * (1 + (y > 40))"
    entries = accepted(op("x * y", first, **keys), backend, tmp_path / "known.yaml")
    assert outcome(op("x * y", first, **keys), backend, entries) == {"known"}
    assert "new" in outcome(op("x * y", f"{first} * (1 + (abs(y) < 1))", **keys), backend, entries)


def test_a_defect_in_either_of_two_extreme_inputs_does_not_cover_ordinary_ones(op, backend, tmp_path):
    keys = {"inputs": {"x": {"finite": True}, "y": {"finite": True}}, "tolerance": "exact"}
    extreme = "jnp.where((abs(x) > 1e30) | (abs(y) > 1e30), jnp.nan, jnp.maximum(x, y))"
    entries = accepted(op("np.maximum(x, y)", extreme, **keys), backend, tmp_path / "known.yaml")
    (entry,) = entries.values()
    assert 1e20 < entry.where["extremity"].ranges[0][0] <= 1e30
    assert outcome(op("np.maximum(x, y)", extreme, **keys), backend, entries) == {"known"}
    assert "new" in outcome(op("np.maximum(x, y)", "x * y * jnp.nan", **keys), backend, entries)


def test_a_defect_that_needs_a_broadcast_operand_is_found_by_the_probes(op, backend, tmp_path):
    inputs = {name: {"shape": "#*s", "finite": True} for name in "xy"}
    kernel = "jnp.where((x.shape != y.shape) & (abs(y) > 1e38), jnp.nan, jnp.maximum(x, y))"
    entries = accepted(op("np.maximum(x, y)", kernel, inputs=inputs), backend, tmp_path / "known.yaml", 2)
    assert [str(entry.symptom) for entry in entries.values()] == ["wrong NaN"]


@pytest.mark.parametrize(
    ("condition", "modes"), [("not isinstance(x, jax.core.Tracer)", {"eager"}), ("True", {"eager", "jit"})]
)
def test_a_rare_defect_is_accepted_in_another_mode_only_if_its_case_fails_there(op, backend, condition, modes):
    spec = op("x", f"x + (x.ndim == 0 and {condition})", inputs=MODERATE)
    task = Acceptance(Stream(spec, "float32", "jit", 1), ("eager", "jit"), (), (), {}, 8)
    assert {mode for entry in task(backend).entries for mode in entry.modes} == modes


def test_an_entry_for_an_error_accepts_no_other_error(op, backend, tmp_path):
    entries = accepted(op("x", "[x][1]"), backend, tmp_path / "known.yaml", 4)
    assert outcome(op("x", "[x][2]"), backend, entries, programs=1, draws=1) == {"known"}
    assert outcome(op("x", "x + 'a'"), backend, entries, programs=1, draws=1) == {"new"}


def test_a_witness_that_was_shrunk_from_an_example_is_not_held_to_its_expected(op, backend):
    spec = op("x", "x + 1", examples=[{"inputs": {"x": [1, 2]}, "expected": [1, 2]}])
    entry = Entry(op="op", dtype="f32", symptom="inaccurate", witness=StoredCase(inputs={"x": 5}, example=0))
    assert outcome(spec, backend, {0: entry}, programs=0) == {"known"}
