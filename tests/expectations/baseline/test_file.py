import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, strategies

from difftest.commands.baseline import extents
from difftest.errors import UsageError
from difftest.expectations.baseline import conditions, reader, witnesses, writer
from difftest.expectations.baseline.entry import Entry, StoredCase
from difftest.spec.loader import select

TYPED = """\
# Ours. Ask before you add one.
entries:
- op: tanh   # upstream knows
  dtype: f32
  modes: Grad of vmap, grad
  symptom: Inaccurate
  where: {x: ["< -2", 2..1e5, nan]}
  max_error: 1e5
  reason: "it's 1 - tanh**2"
"""


def test_an_entry_as_people_type_it(write):
    (entry,) = reader.load(write("known.yaml", b"\xef\xbb\xbf" + TYPED.replace("\n", "\r\n").encode())).entries.values()
    assert (entry.dtype, entry.modes, entry.max_error) == ("float32", ("grad+vmap", "grad"), 1e5)
    assert entry.where["x"].holds([-3, -2, 2, 1e5, 2e5, math.nan]).tolist() == [True, False, True, True, False, True]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("symptom: Inaccurate", "symptom: inacurate", ":6: unknown symptom 'inacurate'. Did you mean 'inaccurate'"),
        ("max_error", "max_eror", ":8: unknown key 'max_eror'. Did you mean 'max_error'"),
        ("2..1e5", "5 to 2", ":7: '5 to 2' is not a range"),
        ("{x:", "{xx:", ":7: tanh has no input, dim or attr 'xx'"),
        ("  dtype: f32\n", "", ":3: the key 'dtype' is missing"),
        ("reason", "kind: crash\n  reason", ":3: the symptom 'inaccurate' is of the kind mismatch"),
        ("reason", "witness: {inputs: {x: {file: gone.npz}}}\n  reason", ":9: the witness is not valid: can't read"),
        ("entries:", "format: 2\nentries:", "has format 2. This difftest reads up to 1"),
    ],
)
def test_a_bad_entry_is_refused_with_its_line(write, old, new, words):
    with pytest.raises(UsageError, match=words):
        reader.load(write("known.yaml", TYPED.replace(old, new))).about(select(["tanh"]).specs)


INPUTS = {
    "scalar": np.array(-0.0, "float32"),
    "listed": np.array([[np.nan, 1e-40], [np.inf, 3]], "float32"),
    "nearly_constant": np.where(np.arange(5000) == 77, np.nan, 2).astype("bfloat16"),
    "large": np.arange(5000).astype("bfloat16"),
    "complex": np.array([complex(1, -0.0)], "complex64"),
    "whole": np.array([2**64 - 1], "uint64"),
}


def test_adding_keeps_what_was_typed_and_a_witness_reads_back_bit_for_bit(write):
    path, reason = write("known.yaml", TYPED), "no: #1 [a] 1e5\n- b"
    where = {"mode": conditions.Condition(words=("null", "no", "1", "(1 2)", "0.5"))}
    witness = StoredCase(inputs=INPUTS, attrs={"mode": "no"})
    writer.update(path, [Entry(op="1e5", dtype="f32", symptom="crash", reason=reason, where=where, witness=witness)])
    assert "# Ours. Ask before you add one." in path.read_text() and "# upstream knows" in path.read_text()
    _, added = reader.load(path).entries.values()
    assert (added.op, added.reason, added.witness.attrs) == ("1e5", reason, {"mode": "no"})
    assert all(added.where["mode"].holds(word) for word in where["mode"].words) and not added.where["mode"].holds("2")
    for name, array in INPUTS.items():
        again = witnesses.to_array(added.witness.inputs[name], array.dtype)
        assert (again.shape, again.tobytes()) == (array.shape, array.tobytes())
    writer.update(path, [], removed=[0])
    assert [entry.op for entry in reader.load(path).entries.values()] == ["1e5"]


@given(strategies.floats(allow_nan=False))
def test_a_range_as_it_is_written_holds_every_value_of_its_cells(value):
    (cell,) = extents.cells_of(value).tolist()
    assert conditions.parse(extents.condition_of([(cell, cell)]).items()).holds(value)


def test_the_projects_own_baseline_is_valid_and_gives_reasons():
    catalog = select([]).specs
    whole = reader.load(Path(__file__).parents[3] / "records" / "baseline.yaml")
    assert whole.entries == whole.about(catalog).entries
    assert all(entry.reason and entry.link and entry.witness for entry in whole.entries.values())


def test_a_baseline_of_format_1_opens_whole():
    inaccurate, zero = reader.load(Path(__file__).with_name("format-1.yaml")).entries.values()
    assert inaccurate.headline == "my float32 jit, vmap: inaccurate for x: -0.0017 to -2.9e-39, 2.9e-39 to 0.0033"
    assert (inaccurate.max_error, inaccurate.witness.inputs, zero.symptom) == (200000, {"x": 1e-05}, "sign of zero")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("where: {x: [1]}", "neither `where` nor `max_error`"),
        ("witness: {spec: {inputs: 3}}", "in the witness's spec, inputs must be a mapping"),
        ("witness: {spec: {inputs: {x: {}}, impl: {numpy: x +, jax: x}}}", "is not a Python expression"),
    ],
)
def test_a_fault_in_a_graphs_entry_is_named_with_its_line(write, keys, cause):
    entry = f"op: fuzz, graph: neg > exp, dtype: float32, symptom: inaccurate, {keys}"
    with pytest.raises(UsageError, match=f"known.yaml:2: .*{cause}"):
        reader.load(write("known.yaml", f"entries:\n- {{{entry}}}\n"))
