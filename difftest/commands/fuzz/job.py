"""Turns options into a job that fuzzes."""

import itertools
import math
from pathlib import Path

import numpy as np

from difftest import dtypes
from difftest.commands.fuzz import ops
from difftest.commands.fuzz.corpus import Corpus
from difftest.commands.fuzz.director import Campaign
from difftest.commands.fuzz.ops import Ops
from difftest.commands.fuzz.supply import Brief
from difftest.engine.plan import Plan
from difftest.errors import UsageError
from difftest.generate.graphs.builder import dtypes_within
from difftest.generate.stream import Stream
from difftest.jobs.job import DEFAULT_BUDGET, Job, digest_of, named_modes, started_of
from difftest.jobs.options import Options
from difftest.jobs.selection import baseline_at, selection_for
from difftest.program.modes.stack import stack_of
from difftest.records import Recipe, Request
from difftest.spec import files, modules
from difftest.spec.loader import Selection, unfiled_spec
from difftest.spec.schema import FUZZ, OpSpec

TURNS = ("float32", "float32", "int32", "float32", "bfloat16", "float32", "float32", "float64", "float32", "float32")
"""By default, the graphs take these dtypes in turn."""
_MODE_TURNS = (*["jit"] * 9, "grad", *["jit"] * 10, "vmap", *["jit"] * 9, "sharded")
"""By default, they take these modes in turn. The count is a prime, so that each mode meets each dtype."""
_MODES = tuple(dict.fromkeys(_MODE_TURNS))


def prepare(options: Options) -> Job:
    budget = None if options.request.programs else DEFAULT_BUDGET
    options = options.with_defaults(is_fuzz=True, modes=_MODES, budget=budget)
    request, seed = options.request, options.seed
    graphs, (number, shards) = request.programs, request.shard or (1, 1)
    if graphs and graphs < shards:
        raise UsageError(f"--graphs {graphs} is too few for {shards} shards.")
    selection = selection_for(request)
    specs = _usable(selection, is_default=not request.targets)
    offered = {dtype for spec in specs for dtype in spec.dtypes} - set(request.limits.skip_dtypes)
    if not (turns := [dtype for dtype in request.dtypes or TURNS if dtype in offered]):
        raise UsageError(
            f"none of the ops has the dtypes to fuzz in: {', '.join(dict.fromkeys(request.dtypes or TURNS))}."
        )
    carrier = _carrier(specs, turns)
    baseline = baseline_at(request.baseline).about([carrier, *specs])
    brief = Brief(
        streams=tuple(Stream(carrier, *target, seed, request.limits) for target in _targets(turns, request.modes)),
        ops=Ops(tuple(spec.op for spec in specs), {spec.op: spec for spec in specs if not spec.in_catalog}),
        entries=baseline.entries,
        graphs=graphs,
        draws=request.draws,
        shard=(number, shards),
        recipes=_first_recipes(request, specs),
        corpus_file=Path(request.corpus) if request.corpus else None,
        is_steered=not request.no_steering,
        fails_fast=request.fail_fast,
    )
    within = {name for dtype in turns for name in dtypes_within(dtype)}
    user_ops = {spec.op for spec in specs if not spec.in_catalog and not within.isdisjoint(spec.dtypes)}
    streams = dict(enumerate({stream.key: stream for stream in brief.streams}.values()))
    plan = Plan(seed, streams, [], {}, selection.named | user_ops)
    started = started_of(
        plan,
        options,
        specs={FUZZ: None},
        named_modes=() if request.modes == _MODES else named_modes(request.modes),
        units=len(range(number - 1, graphs or 0, shards)),
        digest=digest_of(specs, baseline),
        modules=modules.digest(specs),
        entries=baseline.summaries(),
        support=baseline.support([]),
    )
    return Job(started, plan, lambda _, *rest: Campaign(brief, *rest), f"Running random graphs with seed {seed}")


def _targets(turns: list[str], modes: tuple[str, ...]) -> list[tuple[str, str]]:
    """Returns the dtype and the mode of each turn."""
    if modes == _MODES:
        pairs = zip(itertools.cycle(turns), itertools.cycle(_MODE_TURNS))
        targets = list(itertools.islice(pairs, math.lcm(len(turns), len(_MODE_TURNS))))
    else:
        targets = list(itertools.product(turns, modes))
    kept = [
        (dtype, mode) for dtype, mode in targets if dtypes.is_inexact(np.dtype(dtype)) or not stack_of(mode).derivative
    ]
    if not kept:
        raise UsageError(f"--mode {modes[0]} needs a float dtype.")
    return kept


def _first_recipes(request: Request, specs: list[OpSpec]) -> dict[str, Recipe]:
    recipes = Corpus.read(Path(request.corpus)).recipes if request.corpus else {}
    for model in request.models:
        # This import is late because it loads JAX.
        from difftest.commands.fuzz.subgraphs import recipes_in
        from difftest.readers import files as model_files

        recipes |= recipes_in(model_files.load(model, None), {spec.op for spec in specs})
    return recipes


def _usable(selection: Selection, *, is_default: bool) -> list[OpSpec]:
    for spec in selection.specs:
        if spec.op in selection.named and (reason := ops.why_not(spec)):
            raise UsageError(f"{spec.op} can't be part of a graph: {reason}.")
    left_out = ops.LEFT_OUT_BY_DEFAULT if is_default else ()
    specs = [spec for spec in selection.specs if spec.path.parent.name not in left_out and not ops.why_not(spec)]
    if not specs:
        raise UsageError("none of these ops can be part of a graph. Name one to learn why.")
    return specs


def _carrier(specs: list[OpSpec], turns: list[str]) -> OpSpec:
    """Returns a spec that stands for all graphs in the run's records, and carries the ops' modules to a cluster."""
    user_specs = [spec for spec in specs if not spec.in_catalog]
    imports = list(dict.fromkeys(module for spec in user_specs for module in spec.imports))
    folders = dict.fromkeys([*(folder for spec in user_specs for folder in spec.search_path), *files.catalog_folders()])
    data = {"imports": imports, "dtypes": turns, "inputs": {"x": {}}, "impl": {"numpy": "x", "jax": "x"}}
    return unfiled_spec(FUZZ, data).model_copy(update={"search_path": tuple(folders), "in_catalog": not user_specs})
