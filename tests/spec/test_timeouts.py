import signal
import time

import pytest

from difftest.generate.stream import Stream
from difftest.spec import timeouts
from difftest.spec.timeouts import StuckError, default_limit, time_limit


@pytest.fixture(autouse=True)
def short_limits(monkeypatch):
    monkeypatch.setattr(timeouts, "LEAST_SECONDS", 0)


@pytest.mark.parametrize("inner_seconds", [0.1, 500])
def test_a_nested_limit_keeps_the_outer_one(op, inner_seconds):
    spec = op("x")
    with pytest.raises(StuckError, match=r"over 0\.3 s"), time_limit(spec, 0.3):
        with time_limit(spec, inner_seconds):
            pass
        time.sleep(20)


def test_a_longer_limit_within_a_short_one_does_not_extend_it(op):
    spec = op("x")
    with pytest.raises(StuckError, match=r"over 0\.1 s"), time_limit(spec, 0.1), time_limit(spec, 500):
        time.sleep(20)


def test_the_callers_own_timer_is_still_running_afterwards(op):
    signal.setitimer(signal.ITIMER_REAL, 500)
    try:
        with time_limit(op("x"), 1):
            pass
    finally:
        left, _ = signal.setitimer(signal.ITIMER_REAL, 0)
    assert 400 < left <= 500


@pytest.mark.parametrize(
    "keys",
    [
        {"dims": {"shape": {"max": "time.sleep(20)"}}},
        {"inputs": {"x": {"max": "time.sleep(20)"}}},
        {"inputs": {"x": {"prepare": "time.sleep(20)"}}},
        {"inputs": {"x": {"prepare": "sleepy.f(x)"}}},
    ],
)
def test_code_that_no_caller_has_limited_gets_the_default_limit(op, write, keys):
    write("sleepy.py", "import time\ntime.sleep(20)")
    stream = Stream(op("x", imports=["time", "sleepy"], **keys), "float32", "jit", 0)
    with pytest.raises(StuckError), default_limit(0.1):
        stream.case(stream.program(0), 0, 0)


@pytest.mark.nightly
def test_native_code_that_no_alarm_interrupts_is_ended_too(cli, write_op):
    stuck = cli("check", write_op("x + sum(range(10**15))"), "--timeout", 1)
    assert stuck.code == 2 and "op.yaml:7: the NumPy side took over 10 s" in stuck.stderr
