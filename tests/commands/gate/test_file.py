from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from difftest.commands.gate import file as gate_file
from difftest.commands.gate.file import GateFile
from difftest.commands.gate.records import CaseOutcome, Snapshot
from difftest.errors import UsageError

RELEASED = Path(__file__).parent / "format-1.yaml"
LINE = "{inputs: abcdefgh, cases: 3, ulps: [0.5, 1200], inaccurate: [medium/ties 12 3.5e4], crash: [empty]}"
SNAPSHOT = Snapshot(
    inputs="abcdefgh",
    cases=3,
    ulps=(0.5, 1200),
    outcomes={"medium/ties": (CaseOutcome("inaccurate", 12, 35000),), "empty": (CaseOutcome("crash"),)},
)
NAMES = st.text(min_size=1, max_size=20).filter(lambda name: name.isprintable() and name == name.strip())


@given(op=NAMES)
def test_any_op_s_name_reads_back(tmp_path, op):
    path = tmp_path / "gate.yaml"
    path.unlink(missing_ok=True)
    gate_file.update(path, GateFile({(op, "float32", "grad+vmap"): SNAPSHOT}, {op: tmp_path / "a #b.yaml"}), (), ())
    gate = gate_file.load(path)
    assert gate.snapshots == {(op, "float32", "grad+vmap"): SNAPSHOT}
    assert gate.specs[op].resolve() == tmp_path / "a #b.yaml"
    assert [line[0] for line in path.read_text().splitlines()].count("#") == 1


def test_an_update_sorts_the_targets_and_keeps_the_others_with_their_comments(write):
    text = f"# Ours.\ntargets:\n  # See BUG-1.\n  tanh f32 jit: {LINE}  # and BUG-2\n  gone float32 jit: {LINE}\n"
    path = write("gate.yaml", b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    new = {("exp", "float32", "jit"): Snapshot(inputs="zzzzzzzz", cases=1)}
    gate_file.update(path, GateFile(new), [("gone", "float32", "jit")], ())
    assert path.read_text().splitlines() == [
        "# Ours.",
        "format: 2",
        "targets:",
        "  exp float32 jit: {inputs: zzzzzzzz, cases: 1}",
        "  # See BUG-1.",
        "  # and BUG-2",
        f"  tanh float32 jit: {gate_file.line_of(SNAPSHOT)}",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format: 99\ntargets:", "has format 99"),
        (f"targets:\n  tanh float32: {LINE}", ":2: 'tanh float32' is not an op, a dtype and a mode"),
        (f"targets:\n  tanh flaot32 jit: {LINE}", ":2: unknown dtype 'flaot32'. Did you mean 'float32'"),
        (f"targets:\n  a f32 jit: {LINE}\n  a float32 jit: {LINE}", ":3: this target is recorded on line 2 already"),
        (f"targets:\n  a f32 jit: {LINE.replace('crash', 'crsh')}", "unknown key 'crsh'. Did you mean 'crash'"),
        (f"targets:\n  a f32 jit: {LINE.replace('12 ', 'many ')}", "'many' is not a finite number"),
        (f"targets:\n  a f32 jit: {LINE.replace('1200', 'nan')}", "'nan' is not a finite number"),
        (f"backend: gpu\ntargets:\n  a f32 jit: {LINE}", ":1: 'gpu' is not a kind of backend and a platform"),
        ("targets:\n  a f32 jit: {inputs: a, cases: 1, excused: [small/ties]}", "'' is not a finite number"),
        ("targets:\n  a f32 jit: ok", "needs the keys inputs and cases"),
        (f"targets:\n<<<<<<< HEAD\n  a f32 jit: {LINE}\n=======\n", "not valid YAML"),
        ("op: a\nimpl: {}", "unknown key 'op'"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line_and_never_overwritten(write, text, words):
    path = write("gate.yaml", text)
    with pytest.raises(UsageError, match=words):
        gate_file.update(path, GateFile({("exp", "float32", "jit"): SNAPSHOT}), (), ())
    assert path.read_text() == text


def test_targets_of_both_formats_and_of_two_backends_share_a_file(tmp_path):
    path, old = tmp_path / "gate.yaml", gate_file.load(RELEASED).snapshots
    path.write_text(RELEASED.read_text())
    full = Snapshot(inputs="a", imports="b", cases=2, elements=0, backend="jax on gpu", excused={"small/tiny": 3})
    first, second = (
        {("a", "float32", "jit"): full},
        {("b", "int8", "jit"): full.model_copy(update={"backend": "x on y"})},
    )
    gate_file.update(path, GateFile(first), (), ())
    gate_file.update(path, GateFile(second), (), ())
    adopted = {key: snapshot.model_copy(update={"backend": "jax on gpu"}) for key, snapshot in old.items()}
    assert gate_file.load(path).snapshots == adopted | first | second
    assert {snapshot.elements for snapshot in adopted.values()} == {None} and path.read_text().count("backend:") == 2


def test_a_file_of_the_released_format_reads_whole(tmp_path):
    gate = gate_file.load(RELEASED)
    gate_file.update(tmp_path / "gate.yaml", gate, (), ())
    assert gate.snapshots and (tmp_path / "gate.yaml").read_text().endswith(
        RELEASED.read_text().partition("targets:")[2]
    )
