import contextlib

import pytest
from hypothesis import given, settings, strategies

from difftest.errors import SpecError
from difftest.spec.loader import load, select

GOOD = """\
op: scale
dtypes: [float32]
inputs:
  x: {shape: "m n", min: 0, max: 9}
  gain: {shape: n}
dims:
  n: {min: 1, max: 5}
attrs:
  k: {int: [1, 3]}
impl:
  numpy: gain * x * k
  jax: k * gain * x
tolerance: auto
examples:
  - inputs: {x: [[1, 2]], gain: [3, 4]}
"""


def problems(write, text):
    with pytest.raises(SpecError) as raised:
        load(write("bad.yaml", text))
    return [(problem.line, problem.cause) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("dtypes:", "dtyeps:", 2, "unknown key 'dtyeps'. Did you mean 'dtypes'?"),
        ("[float32]", "[flaot32]", 2, "unknown dtype 'flaot32'. Did you mean 'float32'?"),
        ('shape: "m n"', 'shpae: "m n"', 4, "Did you mean 'shape'?"),
        ("op: scale", "```yaml\nop: scale", 1, "Markdown code fence"),
        ("gain: [3, 4]}\n", "gain: [3, 4]}\n```\n", 16, "Markdown code fence"),
        ("op: scale", "op:\xa0scale", 1, "no-break space"),
        ("  n: {", "  n:\xa0{", 7, "no-break space"),
        ("min: 0,", "min:\xa00,", 4, "no-break space"),
        ("  numpy: gain", "  numpy:\xa0gain", 11, "no-break space"),
        ("  jax:", "  jaxx:", 12, "Did you mean 'jax'?"),
        ("  jax: k * gain * x\n", "", 10, "'jax' is missing"),
        ("tolerance: auto", "op: again", 13, "duplicate key 'op', first given on line 1"),
        ("numpy: gain", "numpy: gian", 11, "unknown name 'gian' in the expression. Did you mean 'gain'?"),
        ("numpy: gain", "numpy: jnp.abs(gain)", 11, "only in impl.jax"),
        ("numpy: gain *", "numpy: gain * *", 11, "not a Python expression"),
        ("min: 0, max: 9", "min: 9, max: 0", 4, "min 9 above max 0"),
        ("min: 0,", "min: gain,", 4, "'gain' is drawn later"),
        ("min: 0,", "min: nan,", 4, "a number or an expression"),
        ("[1, 3]", "[3, 1]", 9, "min 3 above max 1"),
        ("[1, 3]", "[1, 2.5]", 9, "whole numbers"),
        ("[1, 3]", "[1, min(n, 3)]", 9, "splits an expression at its commas"),
        ("{int: [1, 3]}", "{int: [1, 3], choice: [1]}", 9, "exactly one of"),
        ("{int: [1, 3]}", "{int: [1, 3], per: n}", 9, "'per' names a variadic"),
        ("{int: [1, 3]}", "{axis: gian}", 9, "Did you mean 'gain'?"),
        ("  n: {min", "  nn: {min", 7, "no shape or expression names 'nn'"),
        ("{shape: n}", "{shape: n, dtype: itn32}", 5, "unknown dtype 'itn32'. Did you mean 'int32'?"),
        ("{shape: n}", '{shape: "*n"}', 5, "both as one axis and as '*n'"),
        ("{shape: n}", '{shape: "n/2"}', 5, "is not a size"),
        ("{shape: n}", "\n    shape: *batch n", 6, "needs quotes"),
        ("jax: k * gain * x", "jax: (lambda a: a)(x)", 12, "needs quotes"),
        ("  gain: {", "\tgain: {", 5, "not tabs"),
        ("tolerance: auto", "tolerance: exakt", 13, "Did you mean 'exact'?"),
        ("tolerance: auto", "tolerance: {ulps: 3}", 13, "Did you mean 'ulp'?"),
        ("tolerance: auto", "tolerance: {flaot32: exact}", 13, "Did you mean 'float32'?"),
        ("tolerance: auto", "tolerance: {rtol: -1}", 13, "0 or more"),
        ("tolerance: auto", "tolerance: !!python/name:os.system ''", 13, "not allowed"),
        ("tolerance: auto", "---\nop: other", 14, "second document"),
        ("gain: [3, 4]", "gain: [3, 4, 5]", 15, "shapes don't fit"),
        ("[[1, 2]]", "[1, 2]", 15, "shapes don't fit"),
        ("[[1, 2]]", "[[1, 2], [3]]", 15, "rows differ"),
        ("[3, 4]", "[3, four]", 15, "'four' is not a number"),
        ("[3, 4]", "[3, 4j]", 15, "is complex"),
        (", gain: [3, 4]", "", 15, "no value for the input 'gain'"),
        ("gain: [3, 4]", "gian: [3, 4]", 15, "Did you mean 'gain'?"),
    ],
)
def test_one_mistake_gives_one_error_with_its_line_and_cause(write, old, new, line, words):
    assert old in GOOD
    ((found_line, cause),) = problems(write, GOOD.replace(old, new, 1))
    assert (found_line, words in cause) == (line, True), cause


def test_all_errors_come_at_once(write):
    text = GOOD.replace("float32", "flaot32").replace("min: 0, max: 9", "min: 9, max: 0")
    text = text.replace("numpy: gain", "numpy: gian").replace("tolerance", "tolerence") + "op: again\n"
    assert [line for line, _ in problems(write, text)] == [2, 4, 11, 13, 16]


def test_errors_of_all_files_come_at_once(write):
    with pytest.raises(SpecError) as raised:
        select([str(write("a.yaml", "")), str(write("b.yaml", "[1]")), str(write("c.yaml", b"op: \xe9"))])
    assert [problem.file[-6:] for problem in raised.value.problems] == ["a.yaml", "b.yaml", "c.yaml"]


def test_an_unquoted_broadcast_is_not_taken_for_an_empty_shape(write):
    assert "quotes" in problems(write, GOOD.replace("{shape: n}", "\n    shape: #*n"))[0][1]


LAUGHS = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (GOOD + "#" * 5_000_000, "4 MiB"),
        ("op: " + "[" * 100_000, "32 levels"),
        ("op:\n" + "- " * 100_000, "32 levels"),
        ("op: &a [*a]", "32 levels"),
        ("a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)), "32 levels"),
        (LAUGHS, "1,000,000 values"),
        (GOOD.replace("gain * x * k", "x" + " + x" * 500), "100 levels"),
        (GOOD.replace("gain * x * k", "x" + " + x" * 5000), "10,000 characters"),
        (GOOD.replace('"m n"', '"100000 100000"'), "16,777,216 elements"),
        (GOOD.replace("{min: 1, max: 5}", "{min: 1e9}"), "16,777,216 elements"),
    ],
    ids=["size", "nesting", "block nesting", "circle", "nested aliases", "aliases", "depth", "length", "shape", "dim"],
)
def test_past_a_limit_the_refusal_names_it(write, text, limit):
    assert any(limit in cause for _, cause in problems(write, text))


_FRAGMENTS = [
    "",
    "[]",
    "{}",
    "null",
    "-1",
    "1.5",
    "inf",
    "nan",
    "true",
    "x",
    "n",
    "[[1]]",
    "{a: 1}",
    "'*s'",
    "''",
    "[1, 2]",
]
_VALUES = [
    "scale",
    "[float32]",
    '"m n"',
    "0",
    "{shape: n}",
    "{min: 1, max: 5}",
    "5",
    "{int: [1, 3]}",
    "[1, 3]",
    "auto",
    "[[1, 2]]",
    "k * gain * x",
    "{x: [[1, 2]], gain: [3, 4]}",
]
_EXTRAS = ["aliases", "imports", "output", "extends", "    attrs", "    dims", "    dtype", "    tolerance"]


@settings(max_examples=400)
@given(
    strategies.lists(
        strategies.tuples(strategies.sampled_from(_VALUES), strategies.sampled_from(_FRAGMENTS)), max_size=3
    ),
    strategies.lists(
        strategies.tuples(
            strategies.sampled_from(_EXTRAS), strategies.sampled_from([*_FRAGMENTS, "{n: [1]}", "{k: x}"])
        ),
        max_size=1,
    ),
)
def test_a_damaged_spec_loads_or_is_refused_and_never_crashes(write, edits, extras):
    text = GOOD
    for old, new in edits:
        text = text.replace(old, new, 1)
    with contextlib.suppress(SpecError):
        assert load(write("a.yaml", text + "".join(f"{key}: {value}\n" for key, value in extras))).inputs
