"""Turns options into the campaign of `difftest fuzz`."""

import itertools
import math
from pathlib import Path

import numpy as np

from difftest import dtypes
from difftest.commands.fuzz import ops
from difftest.commands.fuzz.corpus import Corpus
from difftest.commands.fuzz.director import FuzzDirector
from difftest.commands.fuzz.ops import Ops
from difftest.commands.fuzz.options import MODE_TURNS, MODES, SHARDED_TURNS, FuzzOptions, FuzzStarted
from difftest.commands.fuzz.records import Recipe
from difftest.commands.fuzz.report import FuzzReport
from difftest.commands.fuzz.supply import Brief
from difftest.engine.campaign import Campaign, digest_of, named_modes, started_of
from difftest.engine.plan import Plan
from difftest.engine.selection import baseline_at, selection_for
from difftest.errors import UsageError
from difftest.generate.graphs.builder import dtypes_within
from difftest.generate.stream import Stream
from difftest.program.modes.stack import stack_of
from difftest.runs.options import DEFAULT_BUDGET
from difftest.spec import files, modules
from difftest.spec.loader import Selection, unfiled_spec
from difftest.spec.schema import FUZZ, OpSpec

TURNS = ("float32", "float32", "int32", "float32", "bfloat16", "float32", "float32", "float64", "float32", "float32")
"""By default, the graphs take these dtypes in turn."""


def prepare(options: FuzzOptions) -> Campaign[FuzzReport]:
    options, seed = options.with_defaults(budget=None if options.programs else DEFAULT_BUDGET), options.seed
    graphs, (number, shards) = options.programs, options.shard or (1, 1)
    if graphs and graphs < shards:
        raise UsageError(f"--graphs {graphs} is too few for {shards} shards.")
    selection = selection_for(options)
    specs = _usable(selection, is_default=not options.targets)
    offered = {dtype for spec in specs for dtype in spec.dtypes} - set(options.skip_dtypes)
    if not (turns := [dtype for dtype in options.dtypes or TURNS if dtype in offered]):
        raise UsageError(
            f"none of the ops has the dtypes to fuzz in: {', '.join(dict.fromkeys(options.dtypes or TURNS))}."
        )
    carrier = _carrier(specs, turns)
    baseline = baseline_at(options.baseline).about([carrier, *specs])
    brief = Brief(
        streams=tuple(Stream(carrier, *target, seed, options.limits) for target in _targets(turns, options.modes)),
        ops=Ops(tuple(spec.op for spec in specs), {spec.op: spec for spec in specs if not spec.in_catalog}),
        entries=baseline.entries,
        graphs=graphs,
        draws=options.draws,
        shard=(number, shards),
        recipes=_first_recipes(options, specs),
        corpus_file=Path(options.corpus) if options.corpus else None,
        is_steered=not options.no_steering,
        fails_fast=options.fail_fast,
    )
    within = {name for dtype in turns for name in dtypes_within(dtype)}
    user_ops = {spec.op for spec in specs if not spec.in_catalog and not within.isdisjoint(spec.dtypes)}
    streams = dict(enumerate({stream.key: stream for stream in brief.streams}.values()))
    plan = Plan(seed, streams, [], {}, selection.named | user_ops)
    started = started_of(
        FuzzStarted,
        plan,
        options,
        specs={FUZZ: None},
        named_modes=() if options.modes == MODES else named_modes(options.modes),
        units=len(range(number - 1, graphs or 0, shards)),
        digest=digest_of(specs, baseline),
        modules=modules.digest(specs),
        entries=baseline.summaries(),
        support=baseline.support([]),
    )
    announcement = f"Running random graphs with seed {seed}"
    return Campaign(started, plan, lambda _, *rest: FuzzDirector(brief, *rest), FuzzReport, announcement)


def _targets(turns: list[str], modes: tuple[str, ...]) -> list[tuple[str, str]]:
    """Returns the dtype and the mode of each turn."""
    if modes == MODES:
        pairs = zip(itertools.cycle(turns), itertools.cycle(MODE_TURNS))
        targets = list(itertools.islice(pairs, math.lcm(len(turns), len(MODE_TURNS))))
    else:
        in_turn = [each for mode in modes for each in (SHARDED_TURNS if mode == "sharded" else [mode])]
        targets = list(itertools.product(turns, in_turn))
    kept = [
        (dtype, mode) for dtype, mode in targets if dtypes.is_inexact(np.dtype(dtype)) or not stack_of(mode).derivative
    ]
    if not kept:
        raise UsageError(f"--mode {modes[0]} needs a float dtype.")
    return kept


def _first_recipes(options: FuzzOptions, specs: list[OpSpec]) -> dict[str, Recipe]:
    recipes = Corpus.read(Path(options.corpus)).recipes if options.corpus else {}
    for model in options.models:
        # This import is late because it loads JAX.
        from difftest.commands.fuzz.subgraphs import recipes_in
        from difftest.readers import files as model_files

        recipes |= recipes_in(model_files.load(model, None).case.program, {spec.op for spec in specs})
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
