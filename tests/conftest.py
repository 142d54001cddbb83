import itertools
import json
import subprocess
import sys
import textwrap
from pathlib import Path

import hypothesis
import pytest

from difftest.backends.process import ProcessBackend
from difftest.records import BackendOptions
from difftest.report import heartbeat
from difftest.spec.loader import load

pytest_plugins = ["tests.pages"]

hypothesis.settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.function_scoped_fixture, hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def backend():
    running = ProcessBackend(BackendOptions())
    yield running
    running.close()


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def write_op(write):
    """Writes a spec from its two sides. Other keys are passed as Python data."""

    def write_op(numpy, jax=None, *, op="op", mpmath=None, file=None, **keys):
        impl = {"numpy": numpy, "jax": jax or numpy.replace("np.", "jnp.")} | ({"mpmath": mpmath} if mpmath else {})
        return write(file or f"{op}.yaml", json.dumps({"op": op, "inputs": {"x": {}}, "impl": impl} | keys, indent=1))

    return write_op


@pytest.fixture
def op(write_op):
    return lambda *sides, **keys: load(write_op(*sides, **keys))


class Finished:
    def __init__(self, process, folder):
        self.code, self.stdout = process.returncode, process.stdout
        # Whether a command takes long enough for a progress line depends on the machine.
        self.stderr = "".join(line for line in process.stderr.splitlines(True) if not line.startswith(heartbeat.PREFIX))
        self.text = self.stdout + self.stderr
        self.folder = folder
        assert "Traceback" not in self.text, self.text

    @property
    def results(self):
        return json.loads((self.folder / "results.json").read_text(), parse_constant=pytest.fail)

    @property
    def findings(self):
        return self.results["findings"]


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in the test's folder."""
    numbers = itertools.count()

    def cli(*words, **options):
        folder = tmp_path / f"run{next(numbers)}"
        out = (
            ["--out", folder] if words[0] in ("run", "sweep", "fuzz", "gate", "trace") and "--out" not in words else []
        )
        command = [sys.executable, "-m", "difftest", *map(str, [*words, *out])]
        process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600, **options)
        return Finished(process, folder)

    return cli


@pytest.fixture
def shared():
    """Outside test data, which is kept beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "vectors").is_dir():
        pytest.skip("there is no shared/ folder beside the checkout")
    return folder
