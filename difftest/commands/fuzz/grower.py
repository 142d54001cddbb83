"""Draws a graph. Each op is tried on sample values, and is kept only if they stay finite and varied."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from difftest import dtypes
from difftest.commands.fuzz import meshes, patterns, recipes, wrapping
from difftest.commands.fuzz.arguments import Arguments, usual_attrs
from difftest.commands.fuzz.op_order import Steering
from difftest.commands.fuzz.records import Recipe, RecipeStep
from difftest.commands.fuzz.wrapping import Within, op_within, operands_of
from difftest.dtypes import Array, Shape
from difftest.generate import sizes
from difftest.generate.choosers import RandomChooser
from difftest.generate.domain import Domain
from difftest.generate.graphs import shape_fit
from difftest.generate.graphs.builder import Builder, dtypes_within
from difftest.generate.graphs.in_modes import in_mode
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.generate.sizes import SizeClass
from difftest.generate.stream import Stream
from difftest.program.chooser import NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.ops import SpecOp
from difftest.program.program import Case, Node, Program, graph_of
from difftest.reference.evaluator import Evaluator
from difftest.spec import scope
from difftest.spec.schema import FUZZ, OpSpec

LEAST_OPS, MOST_OPS = 2, 20

_SMALL = SizeClass(sizes.small, (1, 2, 2, 3, 3, 4))
_USUAL_SIZES = {_SMALL: 80, SizeClass(sizes.one_edge, (1, 2, 2, 3)): 10, SizeClass(sizes.medium, (2, 3, 4)): 5}
_LARGE_SIZES = (
    SizeClass(sizes.large_with_many_axes, (7, 8)),
    SizeClass(sizes.large_with_many_axes, (5, 6, 7, 8)),
    SizeClass(sizes.large, (1, 2, 2, 3)),
    SizeClass(sizes.past_a_large_tile, (1, 2, 2)),
    SizeClass(sizes.huge, (2,)),
)
_FIRST_SIZES = _USUAL_SIZES | dict.fromkeys(_LARGE_SIZES, 1)
"""The size classes for a graph's first op, each with its percentage of graphs. Later ops follow its shapes."""
_SHARE_OF_FUSIONS, _SHARE_OF_REWRITES = 0.35, 0.13
_SHARE_OF_PARTITIONS = 0.4
_REWRITES_IN_A_GRAPH = 3
_SHARE_OF_USUAL_ATTRS = 0.6
_MOST_ELEMENTS = 2**19
_MOST_OPS_IF_LARGE = 5
_MOST_OPS_IF_SHARDED = 4
"""A partitioner's defects need few ops, and each further one adds to the time that a compile takes."""
_ROOMY = 6
"""The fewest elements in which an error of order or of place is likely to show."""
_MOST_ROWS = 8
"""The most turns of a scan."""
_OPS_TRIED = 12
_TRIES_OF_AN_OP = 3
_TRIES_OF_A_STEP = 8
"""A recipe has no other op to turn to, so its steps get more tries."""
_FREE_STEP = RecipeStep(op=recipes.ANY_OP, name="")

_Item = TypeVar("_Item")


class Grower:
    """Draws one graph for a stream's dtype, mode and limits, by adding an op at a time."""

    def __init__(self, spec_of: Callable[[str], OpSpec], steering: Steering, stream: Stream, rng: Generator) -> None:
        self.spec_of = spec_of
        self.steering = steering
        self.stream = stream
        self.rng = rng
        self.built = Builder(FUZZ, np.dtype(stream.dtype))
        self.is_sharded = stack_of(stream.mode).runner.name == "sharded"
        self.arguments = Arguments(stream.dtype, rng, is_whole=self.is_sharded)
        self.dtypes = [name for name in dtypes_within(stream.dtype) if name not in stream.limits.skip_dtypes]
        self.start = list(_FIRST_SIZES)[rng.choice(len(_FIRST_SIZES), p=np.array([*_FIRST_SIZES.values()]) / 100)]
        self.room = _MOST_ELEMENTS
        self.inner: set[str] = set()
        """The nodes of a recipe. XLA rewrites and fuses most where nothing else needs them."""

    def grow(self, parent: Recipe = ()) -> Case | None:
        """Returns a graph with the inputs that it was tried on, or None if no two ops would fit.

        The graph is a mutant of `parent`, or follows some of XLA's patterns, or else takes one op after another.
        """
        roll = self.rng.random() if self.steering.is_on else 1
        if self.is_sharded:
            self.start = meshes.SIZES
            self._follow(self._one_of(patterns.PARTITIONS) if roll < _SHARE_OF_PARTITIONS else ())
        elif parent:
            self.start = self._one_of([_SMALL, *_LARGE_SIZES])
            self._follow(recipes.mutated(parent, self.rng))
        elif roll < _SHARE_OF_FUSIONS:
            self.start = self._one_of(_LARGE_SIZES)
            self._follow(self._one_of(patterns.FUSIONS))
        elif roll < _SHARE_OF_FUSIONS + _SHARE_OF_REWRITES:
            self.start = _SMALL
            for _ in range(_REWRITES_IN_A_GRAPH):
                self._follow(self._one_of(patterns.REWRITES))
        if not self._edges():
            self.built, self.inner, self.room = Builder(FUZZ, self.built.dtype), set(), _MOST_ELEMENTS
            self._walk()
        return self._finished() if self._edges() else None

    def _one_of(self, items: Iterable[_Item]) -> _Item:
        listed = list(items)
        return listed[self.rng.integers(len(listed))]

    def _edges(self) -> list[tuple[str, str]]:
        nodes = self.built.nodes
        return [
            (source, user)
            for user, node in nodes.items()
            for source in dict.fromkeys(operands_of(node))
            if source in nodes
        ]

    def _finished(self) -> Case | None:
        edges = self._edges()
        outputs = [name for name in self.built.nodes if self.rng.random() < self._chance_of_output(name, edges)]
        chooser = RandomChooser(self.stream, int(self.rng.integers(1, 2**16)), 0, _SMALL)
        case = self.built.case(outputs)
        case = replace(case, program=meshes.sharded(case.program, self.rng)) if self.is_sharded else case
        try:
            return in_mode(case, self.stream.mode, chooser)
        except MisfitError:
            return None

    def _chance_of_output(self, name: str, edges: list[tuple[str, str]]) -> float:
        """Returns the chance that a node is an output. It mostly is if its users could hide an error in it."""
        if not (users := [user for source, user in edges if source == name]):
            return 1
        size = self.built.values[name].size
        if name in self.inner or any(_elements_moved(self.built, name, user) >= size for user in users):
            return 0.05
        return 0.95 if size <= 2**9 else 0.4

    def _walk(self) -> None:
        wanted = int(self.rng.integers(LEAST_OPS if self.rng.random() < 0.2 else MOST_OPS // 2, MOST_OPS + 1))
        wanted = int(self.rng.integers(LEAST_OPS, _MOST_OPS_IF_SHARDED + 1)) if self.is_sharded else wanted
        if not self._extend(None):
            # The limits may leave no room for that class of sizes.
            self.start = SizeClass(sizes.tiny, (1, 2, 2, 3))
            if not self._extend(None):
                return
        wanted = min(wanted, _MOST_OPS_IF_LARGE) if self.room > 2**17 else wanted
        for _ in range(2 * wanted):
            if len(self.built.nodes) < wanted:
                self._extend(self._source())

    def _source(self) -> str:
        """Picks the node to extend: mostly the last, and otherwise an earlier one, which then has two users."""
        names, values = list(self.built.nodes), self.built.values
        varied = [name for name in names if values[name].size >= _ROOMY and not _are_all_equal(values[name])]
        is_usual = names[-1] in varied and self.built.types[names[-1]].dtype.name in self.dtypes[:1]
        return names[-1] if self.rng.random() < (0.85 if is_usual else 0.25) else self._one_of(varied or names)

    def _extend(self, source: str | None, step: RecipeStep = _FREE_STEP) -> bool:
        """Adds the op that steering ranks first among those that fit."""
        after = op_within(self.built.nodes[source]).op.name if source in self.built.nodes else None
        fitting = ((op, ways) for op in self.steering.candidates(after, self.rng) if (ways := self._ways(op, source)))
        for op, ways in itertools.islice(fitting, _OPS_TRIED):
            for attempt in range(_TRIES_OF_AN_OP):
                parameter, dtype = ways[0] if self.rng.random() < 0.6 else self._one_of(ways)
                within = self._within() if source and attempt == 0 else ""
                if self._try(
                    step.model_copy(update={"op": op, "within": within}),
                    dtype,
                    {parameter: source} if source else {},
                    attempt,
                ):
                    self._note_the_pairs()
                    return True
            self.steering.note(after, op, is_a_test=False)
        return False

    def _note_the_pairs(self) -> None:
        """Counts the pairs that the newest node makes. One counts in full only if a defect in it would likely show."""
        nodes, user = self.built.nodes, next(reversed(self.built.nodes))
        op = op_within(nodes[user]).op.name
        sources = [name for name in dict.fromkeys(operands_of(nodes[user])) if name in nodes]
        for source in sources:
            is_plain = not (nodes[source].bodies or nodes[user].bodies) and _is_telling(
                self.built, source, least=_ROOMY
            )
            is_a_test = (
                is_plain and _is_telling(self.built, user, least=1) and _elements_moved(self.built, source, user) > 0
            )
            self.steering.note(op_within(nodes[source]).op.name, op, is_a_test=is_a_test)
        if not sources:
            self.steering.note(None, op, is_a_test=True)

    def _follow(self, recipe: Recipe) -> None:
        """Adds those steps of a recipe that fit. A step that doesn't is bypassed."""
        names: dict[str, str] = {}
        for step in recipe:
            source = next((names[name] for name in step.arguments if name in names), None)
            if step.op == recipes.ANY_OP:
                has_fitted = self._extend(source, _FREE_STEP.model_copy(update={"dims": step.dims}))
            else:
                ops = [op for op in step.op.split("|") if op in self.steering.numbers]
                has_fitted = any(self._take(step, ops[n], names) for n in self.rng.permutation(len(ops))[:3])
            if name := next(reversed(self.built.nodes)) if has_fitted else source:
                names[step.name] = name
                self.inner.add(name)

    def _take(self, step: RecipeStep, op: str, names: dict[str, str]) -> bool:
        """Adds one step of a recipe as `op`. `names` maps the recipe's names to the graph's, and gains its operands."""
        roles = dict(zip(self.spec_of(op).inputs, step.arguments, strict=False))
        wired = {parameter: names[role] for parameter, role in roles.items() if role in names}
        first = dict(list(wired.items())[:1])
        ways = self._ways(op, next(iter(first.values()), None))
        for attempt, (_, dtype) in enumerate(
            [way for way in ways if not first or way[0] in first][:1] * _TRIES_OF_A_STEP
        ):
            # Where the step's own choices and arguments don't fit, others may.
            loose = {} if attempt < _TRIES_OF_AN_OP else {"dims": {}, "attrs": {}, "within": ""}
            if self._try(step.model_copy(update={"op": op, **loose}), dtype, first if loose else wired, attempt):
                operands = operands_of(self.built.nodes[next(reversed(self.built.nodes))])
                names.update(
                    {role: name for role, name in zip(roles.values(), operands, strict=False) if role not in names}
                )
                return True
        return False

    def _ways(self, op: str, source: str | None) -> list[tuple[str, str]]:
        """Returns the inputs of the op that could take the source, each with the dtype that the op would then have."""
        spec, main = self.spec_of(op), self.stream.dtype
        if any(mode.skipped_by(spec) for mode in stack_of(self.stream.mode).modes):
            return []
        if source is None:
            # An op of booleans or integers begins a chain of those.
            usable = [dtype for dtype in self.dtypes if dtype in spec.dtypes]
            return [("", main if main in usable else self._one_of(usable))] if usable else []
        given = self.built.types[source].dtype.name
        ways = [
            (name, main if entry.dtype else given)
            for name, entry in spec.inputs.items()
            if entry.dtype in (None, given)
        ]
        return [(name, dtype) for name, dtype in ways if dtype in spec.dtypes]

    def _try(self, step: RecipeStep, dtype: str, wired: Mapping[str, str], attempt: int) -> bool:
        trial, spec = self.built.copy(), self.spec_of(step.op)
        self.arguments.begin(attempt)
        try:
            shapes = {key: trial.types[name].shape for key, name in wired.items()}
            if step.within == "scan":
                shapes = _by_rows(shapes, next(iter(spec.inputs)))
            program = self._program(spec, dtype, shapes, step)
            if any(program.operands[key].dtype != trial.types[name].dtype for key, name in wired.items()):
                return False
            node = self._add(trial, program, step, wired)
        except MisfitError:
            return False
        name, operands = node.name, operands_of(node)
        values, sources = trial.values[name], [trial.values[source] for source in wired.values()]
        # Prefer other choices to a tiny result, an op that changes nothing, or two operands where a recipe has one.
        is_idle = values.size < _ROOMY or any(np.array_equal(values, source) for source in sources)
        has_twins = len(set(operands)) < len(operands)
        is_idle |= len(set(step.arguments)) < len(step.arguments) and not has_twins
        if is_idle and attempt + 1 < (_TRIES_OF_A_STEP if step.name else _TRIES_OF_AN_OP) and self.rng.random() < 0.9:
            return False
        # A constant result is wanted where a compiler can see that it is one, as in x ^ x and in what follows it.
        is_foldable = has_twins or (step.name and any(map(_are_all_equal, sources)))
        if not self._is_allowed(trial, name) or (values.size > 1 and _are_all_equal(values) and not is_foldable):
            return False
        if not self.built.nodes:
            self.room = min(max(8 * max(each.size for each in trial.values.values()), 4096), _MOST_ELEMENTS)
        self.built = trial
        return True

    def _add(self, trial: Builder, program: Program, step: RecipeStep, wired: Mapping[str, str]) -> Node:
        """Adds an op, inside the control flow that the step asks for. Raises MisfitError."""
        if step.within == "cond":
            truth, first = np.array(self.rng.random() < 0.5), next(iter(program.operands))
            predicate = trial.add_operand(Domain(truth.dtype, 0, 1), truth)
            operands = self._operands(trial, program, step, wired)
            # The other branch has an operand of its own, so that it shows which one ran.
            others = [self.arguments.operand(trial, program, first), *operands[1:]]
            return wrapping.in_a_cond(trial, program, predicate, [others, operands], int(self.rng.integers(6)))
        operands, pick = self._operands(trial, program, step, wired), int(self.rng.integers(6))
        if step.within:
            return wrapping.in_a_scan(trial, program, operands, pick, is_loop=step.within == "loop")
        return trial.add_op(program, operands, pick)

    def _operands(self, trial: Builder, program: Program, step: RecipeStep, wired: Mapping[str, str]) -> list[str]:
        arguments, by_role = {}, dict[str, str]()
        for key, role in itertools.zip_longest(program.operands, step.arguments[: len(program.operands)], fillvalue=""):
            is_constant = role.startswith("c") and bool(trial.operands or len(step.arguments) > 1)
            # A pattern names its constants. One more would mostly fold away what it is about.
            is_operand = role or (step.name and self.rng.random() < 0.7)
            make = (
                self.arguments.constant if is_constant else self.arguments.operand if is_operand else self.arguments.any
            )
            twin = by_role.get(role) if role else None
            fits = twin and (trial.types[twin].shape, trial.types[twin].dtype) == (
                program.operands[key].shape,
                program.operands[key].dtype,
            )
            arguments[key] = by_role[role] = wired.get(key) or (fits and twin) or make(trial, program, key)
        if not trial.operands:
            raise MisfitError
        return list(arguments.values())

    def _is_allowed(self, trial: Builder, name: str) -> bool:
        values, limits = trial.values[name], self.stream.limits
        most, rank = (math.inf if limit is None else limit for limit in (limits.max_elements, limits.max_rank))
        return (
            values.size <= min(self.room, most) and values.ndim <= rank and trial.types[name].dtype.name in self.dtypes
        )

    def _program(self, spec: OpSpec, dtype: str, given: dict[str, Shape], step: RecipeStep) -> Program:
        stream = Stream(spec, dtype, "jit", int(self.rng.integers(2**31)), self.stream.limits)
        drawing = RandomChooser(stream, int(self.rng.integers(1, 2**16)), 0, _SMALL if self.built.nodes else self.start)
        chooser = recipes.Guided(drawing, step.dims | step.attrs)
        if not (readings := shape_fit.readings(spec, given, chooser)):
            raise MisfitError
        reading = self._one_of(readings) if given else {}
        if self.rng.random() < _SHARE_OF_USUAL_ATTRS:
            chooser = recipes.Guided(drawing, step.dims | usual_attrs(spec, reading, self.rng) | step.attrs)
        program = shape_fit.fitted(
            Node("", SpecOp(spec.op, spec), np.dtype(dtype), ()), given, reading, chooser, self.dtypes
        )
        is_empty = any(0 in operand.shape for operand in program.operands.values())
        if is_empty or program.work > (4 * self.room if given else self.room):
            raise MisfitError
        try:
            stream.check_limits(program)
        except NotApplicableError:
            raise MisfitError from None
        return program

    def _within(self) -> Within:
        roll = self.rng.random()
        return "cond" if roll < 0.02 else "loop" if roll < 0.05 else "scan" if roll < 0.07 else ""


def _by_rows(shapes: Mapping[str, Shape], first: str) -> dict[str, Shape]:
    """Returns the shapes that an op is given when a scan goes through the rows of its first operand."""
    if not shapes.get(first) or shapes[first][0] > _MOST_ROWS:
        raise MisfitError
    return {**shapes, first: shapes[first][1:]}


def _is_telling(graph: Builder, name: str, *, least: int) -> bool:
    """Whether a node has at least so many elements, and is more than a copy of an operand."""
    values, operands = graph.values[name], operands_of(graph.nodes[name])
    return values.size >= least and not any(np.array_equal(values, graph.values[other]) for other in operands)


def _elements_moved(graph: Builder, source: str, user: str) -> int:
    """Returns how many elements of a node would show a small error in all of a node that it takes."""
    node, old = graph.nodes[user], graph.values[source]
    changed = 0.98 * old + 0.02 * (old == 0) if dtypes.is_inexact(old.dtype) else old ^ np.ones_like(old)
    alone = graph_of([node], node.values, graph.types, {})
    try:
        with scope.quietly(), scope.limited(alone.spec):
            (moved,) = Evaluator(alone).walker.results(node, graph.values | {source: np.asarray(changed)})
            return int(np.count_nonzero(~np.isclose(moved, graph.values[user], 1e-4)))
    except Exception:  # The change may have left the op's domain.
        return 0


def _are_all_equal(values: Array) -> bool:
    """Whether the values are all the same, or are floats that differ only by rounding."""
    if not dtypes.is_inexact(values.dtype):
        return bool((values == values.flat[0]).all())
    with np.errstate(invalid="ignore"):
        return not np.abs(values - values.flat[0]).max() > 1e-9 * max(np.abs(values).max(), 1e-3)
