import math

import jsonschema
import pytest
import yaml

from difftest.errors import SpecError, UsageError
from difftest.spec import files, schema, shapes, writer, yaml_reader
from difftest.spec.loader import load, select

CLEAN = """\
op: scaled
dtypes: [float32, bfloat16]
inputs:
  x: {shape: "m k", min: -1.0e-5, max: .inf}
attrs:
  eps: {choice: [1.0e-5, 10]}
impl:
  numpy: x * eps
  jax: x * eps
tolerance: {rtol: 1.0e-5, atol: 0}
"""


def meaning(spec):
    fields = {name: getattr(spec, name) for name in schema.SpecFile.model_fields}
    inputs = {name: (shapes.parse(entry.shape, name), entry.min, entry.max) for name, entry in spec.inputs.items()}
    return fields | {"inputs": inputs}


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("1.0e-5", "1e-5"),
        CLEAN.replace("1.0e-5", "1E-05"),
        CLEAN.replace("-1.0e-5", "\N{MINUS SIGN}0.00001"),
        CLEAN.replace(".inf", "inf"),
        CLEAN.replace(".inf", "Infinity"),
        CLEAN.replace("10]", "010]"),
        CLEAN.replace("rtol: 1.0e-5", 'rtol: "1e-5"'),
        CLEAN.replace("float32, bfloat16", "f32, BF16"),
        CLEAN.replace("[float32, bfloat16]", "Float32, jnp.bfloat16"),
        CLEAN.replace('"m k"', "[m, k]"),
        CLEAN.replace('"m k"', '"(m,  k)"'),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n"),
        "\ufeff" + CLEAN,
        "---\n" + CLEAN + "---\n",
        CLEAN + "examples:\ndims:\n",
        CLEAN.encode("utf-16"),
    ],
)
def test_a_spec_as_people_type_it_reads_as_the_clean_one(write, typed):
    content = typed if isinstance(typed, bytes) else typed.encode()
    assert meaning(load(write("Mes modèles/à tester.yml", content))) == meaning(load(write("clean.yaml", CLEAN)))


def test_y_n_on_and_no_are_names_and_never_booleans(write):
    text = """
        op: no
        inputs: {y: {shape: n}, on: {shape: n, finite: yes}}
        dims: {n: {min: 1}}
        attrs: {no: {choice: [on, off, true]}}
        impl: {numpy: y + on, jax: y + on}
    """
    spec = load(write("a.yaml", text))
    assert (spec.op, list(spec.inputs), list(spec.dims)) == ("no", ["y", "on"], ["n"])
    assert spec.attrs["no"].choice == ("on", "off", True)
    assert spec.inputs["on"].finite is True


def test_minus_zero_keeps_its_sign():
    assert math.copysign(1, yaml_reader.plain_scalar("-0")) == -1


def test_a_dtype_in_a_tolerance_goes_before_its_group(op):
    spec = op("x", tolerance={"f16": {"ulp": 2}, "floats": "exact"})
    assert [str(spec.tolerance_for(name)) for name in ("float16", "float32", "complex64")] == [
        "2 ULP",
        "exact",
        "auto",
    ]


def test_extends_merges_by_name_and_keeps_the_parents_lines(write):
    write("base/_base.yaml", CLEAN + "aliases: [Scaled]\n")
    child = load(write("child.yaml", "op: mine\nextends: base/_base.yaml\nimpl: {jax: eps * x}\ndtypes: f64"))
    assert (child.impl.numpy, child.impl.jax, child.dtypes, child.aliases) == (
        "x * eps",
        "eps * x",
        ("float64",),
        (),
    )
    assert str(child.problem(("impl", "numpy"), "")).endswith("_base.yaml:8: ")


def test_a_new_reference_does_not_inherit_the_old_ones_mpmath(write):
    assert load(write("exp.yaml", "extends: exp\nimpl: {jax: x}")).impl.mpmath == "mpmath.exp(x)"
    assert load(write("a.yaml", "extends: exp\nimpl: {numpy: x}")).impl.mpmath is None


def test_a_circle_of_extends_is_refused(write):
    write("b.yaml", "extends: a.yaml")
    with pytest.raises(SpecError, match="circle"):
        load(write("a.yaml", "extends: b.yaml"))


def test_loading_runs_none_of_the_specs_code(write, write_op, tmp_path):
    touch = f"open({str(tmp_path / 'ran')!r}, 'w')"
    write("helper.py", touch)
    path = write_op(
        f"helper.f(x) + {touch}",
        imports=["helper"],
        inputs={"x": {"shape": "n", "min": touch}},
        dims={"n": {"max": touch}},
        examples=[{"inputs": {"x": [1]}}],
    )
    writer.full_text(load(path))
    assert not (tmp_path / "ran").exists()


def test_ops_are_selected_by_name_alias_glob_file_and_folder(write, tmp_path):
    path = write("mine/a.yml", CLEAN)
    write("mine/_part.yaml", "dtypes: f32")

    def ops(*targets):
        return [spec.op for spec in select(targets).specs]

    assert ops("SoftsignGrad", "softsign_grad") == ["softsign_grad"]
    assert ops("logical_[an]*") == ["logical_and", "logical_not"]
    assert ops(str(path)) == ops(str(path.parent)) == ops(str(tmp_path / "*" / "*.yml")) == ["scaled"]
    with pytest.raises(UsageError, match=r"unknown op 'tnah'\. Did you mean 'tanh'"):
        select(["tnah"])
    with pytest.raises(SpecError, match="also defined in"):
        select([str(path), str(write("b.yaml", CLEAN))])


def test_every_catalog_spec_reads_back_from_its_full_text(write):
    for spec in select([]).specs:
        assert repr(meaning(load(write("copy.yaml", writer.full_text(spec))))) == repr(meaning(spec))


def test_the_json_schema_accepts_the_catalog_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(schema.json_schema())
    for path in files.under(files.CATALOG):
        validator.validate(yaml_reader.read(path).data)
    assert validator.is_valid(yaml.safe_load(CLEAN))
    assert not validator.is_valid(yaml.safe_load(CLEAN.replace("shape", "shpae")))
    assert not validator.is_valid(yaml.safe_load(CLEAN.replace("  jax: x * eps\n", "")))
