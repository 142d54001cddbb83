"""Times a gate's check of an unchanged backend, with and without its kept verdicts, against the bare loop."""

import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.speed import rivals
from benchmarks.speed.ours import MIX
from difftest.commands.gate import job
from difftest.commands.gate.cases import stream_of
from difftest.commands.gate.groups import work_of
from difftest.commands.gate.options import GateOptions
from difftest.commands.shared.options import parse
from difftest.engine.execution import in_memory
from difftest.engine.pool import Pool
from difftest.errors import Exit
from difftest.records import Limits
from difftest.spec.loader import select

_ROUNDS = 2


def seconds(pool: Pool) -> Counter[str]:
    """Returns the wall time of each way. They take turns, op by op."""
    spent: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for spec in select(MIX).specs:
            given = {"targets": [spec.op], "dtypes": ["float32"], "gate": str(Path(folder, "gate")), "cache": folder}
            job.record(in_memory(job.prepare(parse(GateOptions, given | {"update": True})), pool)[0])
            groups = work_of(stream_of(spec, "float32", "jit", Limits()), {}, None).groups
            cases = [list(group.cases(list(group.draws))) for group in groups]
            for _ in range(_ROUNDS):
                spent.update({"kept": _check(given, pool), "anew": _check(given | {"no_cache": True}, pool)})
                spent.update({"bare": rivals.bare_seconds(cases)})
    return spent


def _check(given: dict[str, object], pool: Pool) -> float:
    start = time.monotonic()
    results = in_memory(job.prepare(parse(GateOptions, given)), pool)[0].results
    if results.exit_code is not Exit.OK:
        raise RuntimeError(results.to_json())
    return time.monotonic() - start
