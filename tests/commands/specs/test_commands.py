import json
import subprocess
import sys

import pytest


@pytest.mark.parametrize("words", [["--help"], ["run", "--help"], ["list"], ["show", "ftrl"], ["check", "ftrl"]])
def test_commands_without_a_backend_do_not_import_jax(words):
    process = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "difftest", *words], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in process.stderr.splitlines()}
    assert process.returncode == 0 and "click" in imported
    assert not imported & ({"jax", "jaxlib"} | ({"numpy", "pydantic", "rich"} if "--help" in words else set()))


def test_list_gives_ops_and_aliases(cli):
    aliases = {entry["op"]: entry["aliases"] for entry in json.loads(cli("list", "--json").stdout)}
    assert aliases["abs"] == ["Abs", "ComplexAbs"]
    assert len(cli("list").stdout.splitlines()) == len(aliases) + 1


def test_show_fills_in_what_a_spec_extends(cli):
    assert "ulp: 16" in cli("show", "Exp").stdout


@pytest.mark.parametrize("name", ["my_op", "hypot", "specs/on"])
def test_a_new_spec_checks_and_runs_and_is_never_overwritten(cli, tmp_path, name):
    assert cli("new", name).code == 0
    assert cli("check", f"{name}.yaml").code == 0
    assert cli("run", f"{name}.yaml", "--programs", 0).code == 0
    (tmp_path / f"{name}.yaml").write_text("mine")
    assert (cli("new", name).code, (tmp_path / f"{name}.yaml").read_text()) == (2, "mine")


def test_check_reports_faults_of_the_text_and_of_the_reference_together(cli, write, write_op, tmp_path):
    write("typo.yaml", "op: a\ndtypes: flaot32\ninputs: {x: {}}\nimpl: {numpy: x, jax: x}")
    write_op("x.max()", op="raises")
    write_op("x", op="no_module", imports=["absent"], jax="absent.f(x)")
    checked = cli("check", ".")
    assert checked.code == 2
    assert "typo.yaml:2: unknown dtype" in checked.stderr and "raises.yaml:7: the reference raised" in checked.stderr
    assert "no module named 'absent'" in checked.stderr


def test_check_warns_of_an_unstable_reference(cli, write_op):
    checked = cli("check", write_op("np.exp(x) - 1"))
    assert (checked.code, "warning" in checked.stderr) == (0, True)
    assert cli("check", write_op("np.expm1(x)")).stderr == ""
