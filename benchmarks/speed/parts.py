"""Each part of the benchmark gives lines of a table: what was compared, the two figures and their ratio."""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from threadpoolctl import threadpool_limits

from benchmarks.detection.trials import KERNELS
from benchmarks.speed import exhaustive, on_iree, ours
from benchmarks.speed.ours import DRAWS, MIX, Work, drawn_programs, on_one_core, started_worker
from difftest.engine.plan import PROGRAMS
from difftest.generate.stream import Stream
from difftest.spec.loader import load, select
from difftest.spec.schema import Dim
from difftest.spec.shapes import variadics

_ROUNDS = 3
_MANY_DRAWS = 128
_HYPOTHESIS_EXAMPLES = 32
_PLANTED = ("maximum", "round", "sum_tail", "matmul")


class Row(NamedTuple):
    what: str
    first: float
    second: float


def throughput(seed: int) -> Iterator[Row]:
    """The ways take turns, op by op, so that a change in the machine's speed falls on all of them."""
    works: defaultdict[str, Work] = defaultdict(Work)
    cpu: Counter[str] = Counter()
    with on_one_core(), started_worker() as pool:
        from benchmarks.speed import rivals

        rivals.bare_loop(Stream(select(["neg"]).specs[0], "float32", "jit", seed), 1)
        for own_seed in range(seed, seed + _ROUNDS):
            for spec in select(MIX).specs:
                stream = Stream(spec, "float32", "jit", own_seed)
                cpu.subtract(ours.cpu_seconds())
                work, results = ours.run(drawn_programs([spec], seed=own_seed, programs=PROGRAMS), pool)
                cpu.update(ours.cpu_seconds())
                if results.findings:
                    raise RuntimeError(f"the mix must have no finding to shrink: {results.findings[0].headline}")
                works["difftest"].add(work)
                works["bare"].add(rivals.bare_loop(stream, PROGRAMS))
                works["one compile for each case"].add(rivals.compile_for_each_case(stream, PROGRAMS))
                if own_seed == seed:
                    job = drawn_programs([spec], seed=seed, programs=PROGRAMS, draws=_MANY_DRAWS)
                    works["deep"].add(ours.run(job, pool)[0])
                    works["Hypothesis"].add(rivals.hypothesis_cases(stream, _HYPOTHESIS_EXAMPLES))
    usual, deep, bare = works.pop("difftest"), works.pop("deep"), works.pop("bare")
    checked = f"with {usual.cases / usual.programs:.0f} cases checked for each"
    yield Row(
        f"Programs/s, {checked}, against the bare loop", usual.programs / usual.seconds, bare.programs / bare.seconds
    )
    for name, seconds in cpu.items():
        each = 1000 * seconds / usual.programs, 1000 * bare.seconds / bare.programs
        yield Row(f"Milliseconds of {name} for each program, against the bare loop", *each)
    for name, work in works.items():
        yield Row(f"Cases/s, against {name}", usual.cases / usual.seconds, work.cases / work.seconds)
        yield Row(
            f"The same with {_MANY_DRAWS} cases for each program", deep.cases / deep.seconds, work.cases / work.seconds
        )
        yield Row(
            f"Elements that pass or fail/s, against {name}",
            usual.decided / usual.seconds,
            work.decided / work.seconds,
        )


def overlap(seed: int) -> Iterator[Row]:
    """One worker and one backend, as with a device that serves one process. Both sides may use every core."""
    checked, bare = Work(), Work()
    with started_worker() as pool:
        from benchmarks.speed import rivals

        rivals.bare_loop(Stream(select(["neg"]).specs[0], "float32", "jit", seed), 1)
        for own_seed in range(seed, seed + _ROUNDS):
            checked.add(ours.run(drawn_programs(select(MIX).specs, seed=own_seed, programs=PROGRAMS), pool)[0])
            for spec in select(MIX).specs:
                bare.add(rivals.bare_loop(Stream(spec, "float32", "jit", own_seed), PROGRAMS))
    what = f"Programs/s of one worker on {len(os.sched_getaffinity(0))} cores, against the bare loop on the same"
    yield Row(what, checked.programs / checked.seconds, bare.programs / bare.seconds)


def second_gate(seed: int) -> Iterator[Row]:
    """The gate's inputs are fixed, so the seed plays no part."""
    with on_one_core():
        from benchmarks.speed import gate, rivals

        rivals.bare_loop(Stream(select(["neg"]).specs[0], "float32", "jit", seed), 1)
        spent = gate.seconds()
    yield Row("Seconds for a second gate check, against the bare loop", spent["kept"], spent["bare"])
    yield Row("The same with --no-cache", spent["anew"], spent["bare"])


def findings(seed: int) -> Iterator[Row]:
    with on_one_core(), started_worker() as pool:
        from benchmarks.speed import rivals

        for name in _PLANTED:
            spec = load(KERNELS / "given" / "planted" / f"{name}.yaml")
            seconds, misses = {"difftest": 0.0, "Hypothesis": 0.0}, Counter[str]()
            for own_seed in range(seed, seed + _ROUNDS):
                options: dict[str, Any] = {"draws": None, "dtype": spec.dtypes[0], "fail_fast": True}
                work, results = ours.run(drawn_programs([spec], seed=own_seed, programs=PROGRAMS, **options), pool)
                theirs = rivals.hypothesis_finding(Stream(spec, spec.dtypes[0], "jit", own_seed))
                for who, (took, has_found) in zip(seconds, [(work.seconds, bool(results.new)), theirs], strict=True):
                    seconds[who] += took / _ROUNDS
                    misses[who] += not has_found
            note = "".join(f" ({who} found nothing in {count} of {_ROUNDS})" for who, count in (+misses).items())
            yield Row(f"Seconds to a shrunk finding in {name}, against Hypothesis{note}", *seconds.values())


def cores(seed: int) -> Iterator[Row]:
    """The whole command, with its start and its reports."""
    programs = 4 * PROGRAMS
    options = ["--dtype", "float32", "--seed", seed, "--programs", programs, "--draws", DRAWS]

    def rate() -> float:
        with tempfile.TemporaryDirectory() as folder:
            start, command = time.monotonic(), [sys.executable, "-m", "difftest", "run", *MIX, *map(str, options)]
            subprocess.run([*command, "--out", Path(folder, "run")], check=True, stdout=subprocess.DEVNULL)
            return len(MIX) * programs / (time.monotonic() - start)

    with on_one_core():
        pinned = rate()
    yield Row(f"Programs/s on {len(os.sched_getaffinity(0))} cores, against one", rate(), pinned)


def scaling(seed: int) -> Iterator[Row]:
    specs = select(["tanh", "reduce_sum"]).specs
    with on_one_core(), started_worker() as pool:
        seconds = []
        for size in (10**6, 10**5):
            dim = Dim(min=size, max=size, rank=(1, 1))
            sized = [spec.model_copy(update={"dims": dict.fromkeys(variadics(spec), dim)}) for spec in specs]
            seconds.append(ours.run(drawn_programs(sized, seed=seed, programs=1), pool)[0].seconds)
        yield Row("Seconds for 1,000,000 elements, against 100,000", *seconds)
        seconds = [ours.run(drawn_programs(specs, seed=seed, programs=count), pool)[0].seconds for count in (320, 32)]
        yield Row("Seconds for 640 programs, against 64", *seconds)


def every_float32(seed: int) -> Iterator[Row]:
    costs = exhaustive.measure()
    for op, both in costs.items():
        yield Row(f"Nanoseconds for each float32 value of {op}, against the bare cost", *both)
    yield Row("The three together", *map(sum, zip(*costs.values(), strict=True)))


def iree(seed: int) -> Iterator[Row]:
    with on_one_core():
        times = on_iree.whole_command(seed), on_iree.compiles_and_runs(seed)
    yield Row("Seconds for a run of ten elementwise ops on IREE, against its compiles and runs", *times)


PARTS: dict[str, Callable[[int], Iterator[Row]]] = {
    part.__name__: part for part in (throughput, overlap, second_gate, findings, cores, scaling, every_float32, iree)
}


def rows_of(part: str, seed: int) -> list[Row]:
    with threadpool_limits(1):
        return list(PARTS[part](seed))
