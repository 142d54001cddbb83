"""Times a gate's check of an unchanged backend, with and without its kept verdicts, against the bare loop."""

import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.speed import rivals
from benchmarks.speed.ours import MIX, started_worker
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

_DTYPES = ("float32", "bfloat16", "float16")


def seconds() -> Counter[str]:
    """Returns the wall time of each way. They take turns op by op, each in processes that have not seen the op."""
    spent: Counter[str] = Counter()
    specs = select(MIX).specs
    with tempfile.TemporaryDirectory() as folder, started_worker() as first, started_worker() as second:
        given: dict[str, object] = {"dtypes": _DTYPES, "gate": str(Path(folder, "gate")), "cache": folder}
        with started_worker() as pool:
            job.record(in_memory(job.prepare(parse(GateOptions, given | {"targets": MIX, "update": True})), pool)[0])
            _check(given | {"targets": MIX}, pool)
        for spec in specs:
            streams = (stream_of(spec, dtype, "jit", Limits()) for dtype in _DTYPES)
            groups = [group for stream in streams for group in work_of(stream, {}, None).groups]
            given["targets"] = [spec.op]
            spent.update({"kept": _check(given, first), "anew": _check(given | {"no_cache": True}, second)})
            spent.update({"bare": rivals.bare_seconds(list(group.cases(list(group.draws))) for group in groups)})
    return spent


def _check(given: dict[str, object], pool: Pool) -> float:
    start = time.monotonic()
    results = in_memory(job.prepare(parse(GateOptions, given)), pool)[0].results
    if results.exit_code is not Exit.OK:
        raise RuntimeError(results.to_json())
    return time.monotonic() - start
