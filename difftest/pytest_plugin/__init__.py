"""Runs spec files as pytest tests.

Every pytest run loads this file, so all that is heavy waits until spec files are asked for. For the same reason it
uses nothing that pytest 6 lacks.
"""

from __future__ import annotations

import os
from typing import Any

import pytest

from difftest.backends import watchdog
from difftest.runs import seeds

_SEED_IN_CACHE = "difftest/seed"


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("difftest").addoption
    add("--difftest", action="store_true", help="Collect difftest's spec files as tests.")
    add("--difftest-seed", type=int, metavar="N", help="For specs and for difftest.check. Default: random.")
    add("--difftest-baseline", metavar="FILE", help="Findings that it accepts don't fail.")
    add("--difftest-dtype", action="append", metavar="D", help="Repeatable. Default: the spec's.")
    add("--difftest-mode", action="append", metavar="M", help="Repeatable. Default: jit.")
    add("--difftest-programs", type=int, metavar="N", help="For each test; 0 runs the examples alone. Default: 16.")
    add("--difftest-draws", type=int, metavar="N", help="Cases for each program. Default: 32.")
    add("--difftest-timeout", type=float, metavar="SECONDS", help="Limit for one compile or one case. Default: 60.")
    add("--difftest-backend", metavar="NAME", help="A profile from difftest.toml.")
    add("--difftest-out", metavar="DIR", help="Where each failing test leaves a folder. Default: reports/.")
    parser.addini("difftest_specs", "Globs of spec files to collect without --difftest.", type="args")


def pytest_configure(config: pytest.Config) -> None:
    _tell_the_watchdog(config)
    collects = config.getoption("difftest") or config.getini("difftest_specs")
    if not collects and config.getoption("difftest_seed") is None:
        return
    before = seeds.shared
    config.add_cleanup(lambda: setattr(seeds, "shared", before))
    seeds.shared = config.option.difftest_seed = _seed(config)
    if collects:
        if not hasattr(pytest, "version_tuple"):
            raise pytest.UsageError(
                f"collecting difftest's specs needs pytest 7 or later, and this is {pytest.__version__}."
            )
        from difftest.pytest_plugin.collection import Specs

        config.pluginmanager.register(Specs(config, seeds.shared), "difftest-specs")


def _tell_the_watchdog(config: pytest.Config) -> None:
    """Gives the watchdog the time limit and the real stderr, which pytest is not capturing at this point."""
    if (seconds := config.getoption("difftest_timeout")) is not None and not seconds > 0:
        raise pytest.UsageError(f"--difftest-timeout must be a number of seconds above 0, not {seconds:g}.")
    before, stderr = watchdog.session, os.dup(2)
    watchdog.session = watchdog.PytestSession(stderr, seconds)
    config.add_cleanup(lambda: os.close(stderr))
    config.add_cleanup(lambda: setattr(watchdog, "session", before))


def _seed(config: pytest.Config) -> int:
    """Returns the session's seed. A test that is run again because it failed must meet the same cases."""
    is_again = any(config.getoption(name, False) for name in ("lf", "failedfirst", "stepwise"))
    choices = [
        getattr(config, "workerinput", {}).get("difftest_seed"),
        config.getoption("difftest_seed"),
        config.cache.get(_SEED_IN_CACHE, None) if is_again and hasattr(config, "cache") else None,
    ]
    return next((seed for seed in choices if isinstance(seed, int)), seeds.default())


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """Hands the seed to one of xdist's workers."""
    node.workerinput["difftest_seed"] = node.config.option.difftest_seed


def pytest_report_header(config: pytest.Config) -> list[str]:
    return [] if (seed := config.option.difftest_seed) is None else [f"difftest seed: {seed}"]


def pytest_sessionfinish(session: pytest.Session) -> None:
    config = session.config
    if config.option.difftest_seed is not None and session.testsfailed and hasattr(config, "cache"):
        config.cache.set(_SEED_IN_CACHE, config.option.difftest_seed)
