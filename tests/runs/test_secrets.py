"""A run's folder is made to be uploaded, so it holds no private value of a profile or of the environment."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import run_case
from difftest.backends.standalone.errors import KernelError
from difftest.commands.shared import profiles
from difftest.errors import JobError, UsageError
from difftest.program.source import Source
from difftest.records import BackendOptions
from difftest.redaction import is_public, redactor

TOKEN, PASSWORD, INHERITED = "tok-sesame-open", "pw-swordfish", "inherited-marmalade"
QUICK = ["--programs", 1, "--draws", 1, "--seed", 1, "--jobs", 1]
ONE = {"x": {"shape": "", "min": 1, "max": 1}}
PROFILE = f'[backends.npu]\nenv = {{NPU_LICENCE = "{TOKEN}", JAX_TRACEBACK_FILTERING = "off"}}'


def leaks(*places):
    files = [file for place in places for file in [place, *place.rglob("*")] if file.is_file()]
    words = (b"sesame", b"swordfish", b"marmalade")
    return [file.name for file in files if any(word in file.read_bytes() for word in words)]


def run_script(path, **variables):
    return subprocess.run([sys.executable, path], env=os.environ | variables, capture_output=True, text=True, cwd="/")


def test_a_profiles_variable_is_in_no_file_and_later_commands_still_get_it(cli, write, write_op, tmp_path):
    write("difftest.toml", PROFILE)
    write("loud.py", "import os\ndef f(x): raise ValueError(f\"{os.environ['NPU_LICENCE']} {os.getenv('CI_TOKEN')}\")")
    write_op("x", "x + len(os.getenv('NPU_LICENCE', ''))", op="wrong", inputs=ONE, imports=["os"])
    write_op("x", "loud.f(x)", op="loud", inputs=ONE, imports=["loud"])
    run = cli("run", ".", "--backend", "npu", *QUICK, env=os.environ | {"CI_TOKEN": INHERITED})
    loud, wrong = run.findings
    assert loud["message"] == "ValueError: <NPU_LICENCE> <CI_TOKEN>" and "sesame" not in run.text
    assert "NPU_LICENCE, JAX_TRACEBACK_FILTERING: off" in (run.folder / "report.html").read_text()

    unset = run_script(run.folder / wrong["repro"])
    assert unset.returncode == 2 and "Not set: NPU_LICENCE." in unset.stderr
    assert run_script(run.folder / wrong["repro"], NPU_LICENCE=TOKEN).returncode == 1
    assert cli("replay", run.folder, wrong["id"]).code == 1

    # This is what a kill leaves before the first unit has ended.
    journal = run.folder / "journal.jsonl"
    journal.write_text(journal.read_text().partition("\n")[0] + "\n")
    assert cli("run", "--resume", "--backend", "npu", "--out", run.folder, "--jobs", 1).code == 1
    assert [finding["op"] for finding in run.findings] == ["loud", "wrong"]
    assert not leaks(run.folder)


@pytest.mark.nightly
def test_a_baseline_a_gate_and_a_cluster_get_the_variable_and_keep_none(cli, write, write_op, tmp_path):
    distributed = pytest.importorskip("distributed")
    write("difftest.toml", PROFILE)
    write("loud.py", "import os\ndef f(x): raise ValueError(os.environ['NPU_LICENCE'])")
    spec = write_op("x", "loud.f(x)", inputs=ONE, imports=["loud"])
    options = {"n_workers": 1, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster:
        run = cli("run", spec, "--backend", "npu", *QUICK, "--scheduler", cluster.scheduler_address)
    assert run.findings[0]["message"] == "ValueError: <NPU_LICENCE>"
    assert cli("baseline", "accept", run.folder, "--baseline", "known.yaml", "--probes", 1, "--jobs", 1).code == 0
    assert cli("run", spec, "--backend", "npu", *QUICK, "--baseline", "known.yaml").code == 0
    sound = write_op("x", op="same", inputs=ONE)
    gate = cli("gate", spec, sound, "--backend", "npu", "--file", "gate.yaml", "--update", "--jobs", 1)
    assert gate.code == 0 and not leaks(run.folder, gate.folder, tmp_path / "known.yaml", tmp_path / "gate.yaml")


def test_a_plugins_setting_is_in_no_file_and_its_repro_reads_the_profile(cli, write, write_op, tmp_path):
    write("site/remote-1.dist-info/METADATA", "Name: remote\nVersion: 1\n")
    write("site/remote-1.dist-info/entry_points.txt", "[difftest.backends]\nremote = remote:Remote\n")
    write(
        "site/remote.py",
        """
        class Remote:
            def __init__(self, login):
                self.version = f"1 for {login['password']}"

            def compile(self, module):
                return self

            def run(self, inputs):
                return [inputs[0] + len(self.version)]
        """,
    )
    profile = write("difftest.toml", f'[backends.far]\nkind = "remote"\nlogin.password = "{PASSWORD}"')
    site = {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), *sys.path])}
    run = cli("run", write_op("-x", inputs=ONE), "--backend", "far", *QUICK, env=os.environ | site)
    assert run.results["backend"]["version"] == "1 for <login>" and not leaks(run.folder)
    repro = run.folder / run.findings[0]["repro"]
    assert run_script(repro, **site).returncode == 1
    profile.unlink()
    without = run_script(repro, **site)
    assert without.returncode == 2 and "needs its settings login" in without.stderr


def test_a_journals_values_come_from_the_profile_or_else_the_environment(write, tmp_path, monkeypatch):
    profile = write("project/difftest.toml", f'{PROFILE}\n[backends.far]\nkind = "x"\npython = "p"\nkey = "{PASSWORD}"')
    monkeypatch.chdir(profile.parent)
    options = BackendOptions.model_validate(profiles.applied({"backend": "npu", "against": "far"}))
    written = options.model_dump_json()
    assert TOKEN not in written and PASSWORD not in written
    recorded = BackendOptions.model_validate_json(written)
    monkeypatch.chdir(tmp_path)
    assert profiles.restored(recorded) == options
    profile.unlink()
    with pytest.raises(UsageError, match=r"needs the variable NPU_LICENCE.*\[backends.npu\]"):
        profiles.restored(recorded)
    monkeypatch.setenv("NPU_LICENCE", TOKEN)
    with pytest.raises(UsageError, match=r"needs the setting key.*\[backends.far\]"):
        profiles.restored(recorded)
    assert profiles.restored(recorded.model_copy(update={"against": None})).env == options.env


def test_what_a_dying_backend_printed_is_redacted_before_it_is_cut_short():
    noise = "import os, sys; sys.stderr.write('.' * 990 + os.environ['NPU_LICENCE'] * 200); sys.stderr.flush()"
    backend = ProcessBackend(BackendOptions(env=(("NPU_LICENCE", TOKEN),)))
    with pytest.raises(KernelError, match="<NPU_LICENCE>") as raised:
        run_case(backend, Source((), (), (), f"{noise}; os._exit(9)", seconds=60), [])
    backend.close()
    assert "tok-" not in str(raised.value)


def test_a_backend_that_does_not_start_quotes_no_secret(write):
    python = write("python", "#!/bin/sh\necho bad licence $NPU_LICENCE")
    python.chmod(0o755)
    with pytest.raises(JobError, match="bad licence <NPU_LICENCE>"):
        ProcessBackend(BackendOptions(python=str(python), env=(("NPU_LICENCE", TOKEN),))).info()


def test_reports_from_an_earlier_releases_folder_copy_none_of_its_secrets(cli, tmp_path):
    old = shutil.copytree(Path(__file__).with_name("format-4-secrets"), tmp_path / "old")
    assert {"journal.jsonl", "results.json"} < set(leaks(old))
    copied = cli("report", old, "--out", tmp_path / "new")
    assert copied.code == 1 and "ValueError: <NPU_LICENCE> <password>" in copied.stdout and not leaks(tmp_path / "new")
    (finding,) = json.loads((tmp_path / "new" / "results.json").read_text())["findings"]
    shown = run_script(tmp_path / "new" / finding["repro"])
    assert shown.returncode == 2 and "NPU_LICENCE" in shown.stderr and "settings password" in shown.stderr
    assert cli("report", old).code == 1 and set(leaks(old)) == {"journal.jsonl", Path(finding["repro"]).name}


@pytest.mark.parametrize(
    ("name", "value", "public"),
    [
        ("XLA_FLAGS", "--xla_dump_to=here", True),
        ("JAX_DEBUG_KEY_REUSE", "1", True),
        ("JAX_API_TOKEN", "abc", False),
        ("JAX_COMPILATION_CACHE_DIR", "https://me:abc@cache.invalid", False),
        ("NPU_LOG_LEVEL", "0", False),
    ],
)
def test_only_what_steers_a_compiler_is_public(name, value, public):
    assert is_public(name, value) is public


def test_a_value_is_found_as_messages_quote_it_and_a_short_one_spoils_no_word():
    secret = "a/b\nc'd+e=f"
    redact = redactor([("A", secret), ("B", "1"), ("C", "float"), ("D", "https://me:swordfish@host.invalid")])
    assert redact(f"{secret} {secret!r} a%2Fb%0Ac%27d%2Be%3Df swordfish") == '<A> "<A>" <A> <D>'
    assert redact("1 float32, float") == "1 float32, <C>"
    assert redactor([("COMMIT", "Mend a NotImplementedError")])("NotImplementedError") == "NotImplementedError"


def test_a_refusal_is_recognised_although_it_quotes_a_private_value():
    backend = ProcessBackend(BackendOptions(env=(("CHIP", "falcon"),), unsupported=("not on falcon",)))
    with pytest.raises(KernelError, match="not on <CHIP>") as raised:
        run_case(backend, Source((), (), (), "def run(): raise ValueError('not on falcon')"), [])
    backend.close()
    assert raised.value.status == "unsupported"
