import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from difftest.cli import main
from difftest.commands.shared.folders import report_in

RELEASED = Path(__file__).parents[2] / "runs" / "format-accuracy-1"


def call(*words):
    """In this process, for the calls that start no backend."""
    finished = CliRunner().invoke(main, list(map(str, words)))
    assert "Traceback" not in finished.output, finished.output
    return finished.exit_code, finished.output


def read(folder):
    return json.loads((folder / "results.json").read_text(), parse_constant=pytest.fail)


@pytest.fixture
def released(tmp_path):
    (folder := tmp_path / "released").mkdir()
    shutil.copy(RELEASED / "journal.jsonl", folder)
    return folder


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("exp", "name an op and a dtype"),
        ("matmul --dtype float32", "matmul float32: it is not elementwise"),
        ("cumsu[m] --dtype float32", "it is not elementwise"),
        ("exp --dtype float64 --exhaustive", "it takes float64, which is 2^64 values"),
        ("add --dtype float32 --exhaustive", "it takes float32 and float32"),
        ("exp --dtype int8", "its dtypes are floats, complex"),
        ("exp --dtype float16 --exhaustive --samples 5", "takes no --samples"),
        ("elu --dtype float16 --attr alpah=1", "Did you mean 'alpha'?"),
        ("elu --dtype float16 --attr alpha", "is not NAME=VALUE"),
        ("polygamma --dtype float16 --attr n=many", "many"),
    ],
)
def test_a_wrong_call_names_its_cause_and_leaves_no_folder(tmp_path, words, cause):
    code, text = call("accuracy", *words.split(), "--out", tmp_path / "out")
    assert (code, cause in text, (tmp_path / "out").exists()) == (2, True, False), text


def test_a_profile_keeps_ops_and_dtypes_from_its_backend(tmp_path, write, monkeypatch):
    write("difftest.toml", "[backends.young]\nexclude = ['exp']\nskip_dtypes = ['float16']")
    monkeypatch.chdir(tmp_path)
    code, text = call("accuracy", "exp", "log", "--dtype", "float16", "--backend", "young")
    assert code == 2 and "exp: the profile excludes it" in text and "log float16: the profile skips" in text


def test_a_hang_is_reported_and_the_other_ops_are_measured(tmp_path, cli, write_op):
    endless = "lax.while_loop(lambda v: jnp.any(v == 1), lambda v: v * v, x)"
    specs = write_op("x", endless, op="endless", dtypes=["int8"]), write_op("x", dtypes=["int8"])
    finished = cli(
        "accuracy", *specs, "--dtype", "int8", "--timeout", 1, "--jobs", 1, "--out", (out := tmp_path / "out")
    )
    assert finished.code == 3 and "endless int8: the backend hung on" in finished.stderr
    found = {entry["op"]: (entry["coverage"], entry["fault"] and entry["fault"]["kind"]) for entry in read(out)["ops"]}
    assert found == {"endless": ("partial", "timeout"), "op": ("exhaustive", None)}


def test_a_kernel_that_widens_its_result_is_not_measured(measure, write_op):
    measurement = measure(write_op("x", "x.astype(np.float32)", dtypes=["float16"]), "float16")
    assert measurement.figures.max_ulp is None and "it gave float32" in measurement.fault.message


def test_a_released_folder_gives_the_results_that_it_gave(released, tmp_path):
    code, text = call("report", released, "--out", tmp_path / "copy")
    assert code == 0 and "correctly rounded" in text
    then, now = read(RELEASED), read(tmp_path / "copy")
    now["backend"] = {key: now["backend"][key] for key in then["backend"]}
    assert {key: now[key] for key in then if key != "ops"} == {key: then[key] for key in then if key != "ops"}
    for old, new in zip(then["ops"], now["ops"], strict=True):
        assert {key: new[key] for key in old} == old


def test_the_order_of_the_tasks_makes_no_difference(released):
    first, *tasks, last = (released / "journal.jsonl").read_text().splitlines(keepends=True)
    (released / "journal.jsonl").write_text("".join([first, *reversed(tasks), last]))
    assert report_in(released).results.to_json() == report_in(RELEASED).results.to_json()


def test_a_run_that_was_killed_is_never_called_exhaustive(released):
    first, _, *others, _ = (released / "journal.jsonl").read_text().splitlines(keepends=True)
    (released / "journal.jsonl").write_text("".join([first, *others]))
    assert call("report", released)[0] == 3
    assert [entry["coverage"] for entry in read(released)["ops"]].count("partial") == 1


@pytest.mark.parametrize(
    "words",
    [
        "compare {0} {0}",
        "baseline accept {0} --baseline {0}/b.yaml",
        "replay {0} id",
        "sweep --resume --out {0}",
    ],
)
def test_the_commands_for_findings_say_what_the_folder_is(released, words):
    code, text = call(*(word.format(released) for word in words.split()))
    assert code == 2 and "`difftest accuracy`" in text


def test_a_sweep_is_not_resumed_as_a_measurement():
    code, text = call("accuracy", "--resume", "--out", RELEASED.with_name("format-2"))
    assert code == 2 and "was not made by `difftest accuracy`" in text
