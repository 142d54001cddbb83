"""Evaluates repros in the Python under test, which needs nothing but JAX.

It reads a preamble and batches of repros as JSON, and prints what each repro gave. Each batch runs in a fork, which is
made before JAX has started a thread, so a crash or a hang costs no second import.
"""

import json
import os
import resource
import signal
import sys
from collections.abc import Iterator
from typing import Any, NoReturn

import numpy as np

# A deadlock takes no processor time.
_WALL_SECONDS = 120


def _evaluate(repro: str, scope: dict[str, Any]) -> dict[str, str]:
    try:
        value = np.asarray(eval(repro, scope))
    except Exception as error:
        return {"gives": type(error).__name__, "message": str(error).strip().partition("\n")[0]}
    return {"gives": str(value[()]), "dtype": value.dtype.name}


def _serve(repros: list[str], scope: dict[str, Any], seconds: float, pipe: int) -> NoReturn:
    try:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.dup2(2, 1)
        for repro in repros:
            # Processor time, so that a busy machine is not taken for a hang.
            signal.setitimer(signal.ITIMER_PROF, seconds)
            signal.alarm(_WALL_SECONDS)
            os.write(pipe, json.dumps(_evaluate(repro, scope)).encode() + b"\n")
    finally:
        os._exit(0)


def _outcomes(repros: list[str], scope: dict[str, Any], seconds: float) -> Iterator[dict[str, str]]:
    while repros:
        reading, writing = os.pipe()
        if not (child := os.fork()):
            _serve(repros, scope, seconds, writing)
        os.close(writing)
        with os.fdopen(reading) as lines:
            done = [json.loads(line) for line in lines]
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        # A repro is blamed only if it was the first in its process. Otherwise it is the first in the next.
        done = done or [{"gives": "hang" if -code in (signal.SIGPROF, signal.SIGALRM) else "crash"}]
        yield from done
        repros = repros[len(done) :]


def main() -> None:
    request = json.load(sys.stdin)
    scope: dict[str, Any] = {}
    exec(request["preamble"], scope)
    outcomes: dict[str, dict[str, str]] = {}
    for repros, seconds in request["batches"]:
        outcomes.update(zip(repros, _outcomes(repros, scope, seconds), strict=True))
    json.dump(outcomes, sys.stdout)


if __name__ == "__main__":
    main()
