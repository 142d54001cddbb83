"""Collects spec files: one test for each op, dtype and mode."""

import fnmatch
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from difftest.errors import DifftestError, UsageError, printable
from difftest.pytest_plugin.session import Session, TargetVerdict
from difftest.spec import files, recognition
from difftest.spec.loader import load
from difftest.spec.schema import OpSpec

_SESSION = pytest.StashKey[Session]()
_PROPERTY = "difftest"


class Specs:
    """The hooks that exist only when spec files were asked for."""

    def __init__(self, config: pytest.Config, seed: int) -> None:
        self.globs: list[str] = ["*"] if config.getoption("difftest") else config.getini("difftest_specs")
        self.notes: list[str] = []
        names = {"dtypes": "dtype", "modes": "mode"} | {
            name: name for name in ("programs", "draws", "baseline", "backend", "timeout")
        }
        given = {name: config.getoption(f"difftest_{flag}") for name, flag in names.items()}
        out = config.getoption("difftest_out")
        try:
            config.stash[_SESSION] = session = Session(
                given | {"seed": seed},
                Path(out).absolute() if out else config.rootpath / "reports",
                is_one_of_many=hasattr(config, "workerinput"),
            )
        except UsageError as error:
            raise pytest.UsageError(printable(f"difftest: {error}")) from None
        config.add_cleanup(session.close)
        config.addinivalue_line("markers", "difftest: a test that comes from a spec file")

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if not files.is_spec_name(file_path.name):
            return None
        path = os.path.relpath(file_path, parent.config.rootpath)
        is_wanted = any(fnmatch.fnmatch(path, glob.removeprefix("./").replace("**/", "*")) for glob in self.globs)
        if is_wanted and (parent.session.isinitpath(file_path) or recognition.is_meant_as_a_spec(file_path)):
            return SpecCollector.from_parent(parent, path=file_path)
        return None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # Reports are what reaches this process from xdist's workers.
        if report.when == "call":
            self.notes += [str(note) for name, note in report.user_properties if name == _PROPERTY]

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.notes:
            terminalreporter.section("difftest baseline")
            terminalreporter.line("\n".join(sorted(set(self.notes))))


class SpecCollector(pytest.File):
    """Collects the tests of one spec file."""

    def collect(self) -> Iterator[pytest.Item]:
        try:
            spec = load(self.path)
        except UsageError as error:
            # An error in collection would stop every other test.
            yield BadSpec.from_parent(self, name="spec", message=printable(str(error)))
            return
        for dtype, mode in self.config.stash[_SESSION].targets(spec):
            yield SpecTest.from_parent(self, name=f"{spec.op}-{dtype}-{mode}", spec=spec, dtype=dtype, mode=mode)


class _Item(pytest.Item):
    def __init__(self, **node: Any) -> None:
        super().__init__(**node)
        self.add_marker("difftest")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return printable(str(excinfo.value)) if excinfo.errisinstance(DifftestError) else super().repr_failure(excinfo)


class BadSpec(_Item):
    """A test that fails with the error of a spec file that can't be loaded."""

    def __init__(self, message: str, **node: Any) -> None:
        super().__init__(**node)
        self.message = message

    def runtest(self) -> None:
        pytest.fail(self.message, pytrace=False)


class SpecTest(_Item):
    """The test of one op in one dtype and mode."""

    def __init__(self, spec: OpSpec, dtype: str, mode: str, **node: Any) -> None:
        super().__init__(**node)
        self.target = spec, dtype, mode

    def runtest(self) -> None:
        outcome: TargetVerdict = self.config.stash[_SESSION].run(*self.target)
        self.user_properties += [(_PROPERTY, note) for note in outcome.notes]
        if outcome.failure:
            pytest.fail(outcome.failure, pytrace=False)
        if outcome.skip:
            raise pytest.skip.Exception(outcome.skip, _use_item_location=True)
