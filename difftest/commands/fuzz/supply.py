"""Says which graphs a fuzzing run draws next.

Graphs are drawn in rounds. Three turns in four are steered by the pairs of ops in earlier rounds, so they depend on the
seed alone. Each shard draws all of those, and runs its share. The fourth turn mutates the corpus as the earlier rounds
left it. So no graph depends on the number of workers, or on which of them finishes first.
"""

import itertools
import math
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from difftest import dtypes
from difftest.commands.fuzz.corpus import Corpus
from difftest.commands.fuzz.ops import Ops
from difftest.commands.fuzz.records import Drafted, GraphDone, GraphRecord, Recipe
from difftest.commands.fuzz.tasks import Draft, Drawn
from difftest.dtypes import Array
from difftest.errors import JobError
from difftest.expectations.baseline.entry import Entry
from difftest.generate.stream import Stream

_GRAPHS_IN_A_DRAFT = 4
_DRAFTS_IN_A_ROUND = 16
_TURNS_FOR_ONE_OF_MUTANTS = 4


@dataclass(frozen=True)
class Brief:
    """What is to be fuzzed."""

    streams: tuple[Stream, ...]
    """The stream of each turn. A dtype and mode may have several."""
    ops: Ops
    entries: Mapping[int, Entry]
    graphs: int | None
    draws: int | None
    shard: tuple[int, int]
    """The shard's number, from 1, and the number of shards."""
    recipes: Mapping[str, Recipe]
    """The corpus to start from."""
    corpus_file: Path | None
    is_steered: bool
    fails_fast: bool


class GraphSupply:
    """Hands out the drafts of a run, and holds the graphs that wait to be run."""

    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.drawn: deque[Drawn] = deque()
        self.corpus = Corpus(brief.recipes)
        count = len(brief.ops.names)
        self._tried: defaultdict[object, Array] = defaultdict(lambda: np.zeros((count + 1, count), np.float32))
        self._turns = itertools.count()
        self._fresh: deque[Draft] = deque()
        self._of_mutants: deque[Draft] = deque()
        self._open_drafts = 0
        """How many of the round's fresh drafts have not come back."""
        self._open_graphs: set[int] = set()
        """The numbers of this shard's graphs whose round has begun, and that have not been run."""
        self._for_the_corpus: dict[int, GraphRecord] = {}
        self._earlier_drafts: dict[int, Drafted] = {}
        self._earlier_graphs: set[int] = set()
        """The numbers of the graphs that had been run when the run was resumed."""
        self._has_drawn = False

    def recall(self, event: Drafted | GraphDone) -> None:
        if isinstance(event, Drafted):
            self._earlier_drafts[event.turn] = event
        else:
            self._earlier_graphs.add(event.index)
            self.close(event.index, event.graph)

    def next_draft(self) -> Draft | None:
        while not (mutants := self._ready_mutants()) and not self._open_drafts and self._begin_a_round():
            pass
        return mutants or (self._fresh.popleft() if self._fresh else None)

    def take_in(self, draft: Draft, graphs: list[Drawn], tried: Array) -> Drafted | None:
        """Returns the record that a resumed run needs in place of drawing the turn again, if it needs one."""
        self.drawn += [drawn for drawn in graphs if self._is_to_be_run(drawn.number)]
        self._open_graphs -= set(draft.numbers) - {drawn.number for drawn in graphs}
        if draft.parents is not None:
            return None
        tries = tuple((row, column, float(tried[row, column])) for row, column in np.argwhere(tried).tolist())
        drafted = Drafted(turn=draft.turn, graphs=tuple(drawn.number for drawn in graphs), tries=tries)
        self._steer_by(draft.stream, drafted)
        self._open_drafts -= 1
        if not self._open_drafts and not self._has_drawn:
            raise JobError("no two of these ops fit together in these dtypes, modes and limits.")
        return drafted

    def give_up(self, draft: Draft) -> None:
        self._open_drafts -= draft.parents is None
        self._open_graphs -= set(draft.numbers)

    def close(self, number: int, graph: GraphRecord | None) -> GraphRecord | None:
        """Notes that a graph has been run. Returns its record, without what the corpus has no use for."""
        self._open_graphs.discard(number)
        if graph is None:
            return None
        features = self.corpus.gains(graph.features, graph.recipe)
        graph = graph.model_copy(update={"features": features, "recipe": graph.recipe if features else ()})
        if features:
            self._for_the_corpus[number] = graph
        if not self.brief.is_steered:
            self.grow_the_corpus()
        return graph

    def grow_the_corpus(self, before: float = math.inf) -> None:
        for number in sorted(number for number in self._for_the_corpus if number < before):
            graph = self._for_the_corpus.pop(number)
            self.corpus.add(graph.features, graph.recipe)

    def _ready_mutants(self) -> Draft | None:
        if not self._of_mutants:
            return None
        round_start = self._of_mutants[0].turn // _DRAFTS_IN_A_ROUND * _DRAFTS_IN_A_ROUND * _GRAPHS_IN_A_DRAFT
        if min(self._open_graphs, default=math.inf) < round_start:
            return None
        self.grow_the_corpus(round_start)
        draft = self._of_mutants.popleft()
        return replace(draft, parents={n: self.corpus.pick(draft.stream.rng("parent", n)) for n in draft.numbers})

    def _tried_by(self, stream: Stream) -> Array:
        # Floats and integers take different paths through XLA, as do the modes, so a pair is to be tried with each.
        return self._tried[dtypes.is_inexact(np.dtype(stream.dtype)), stream.mode]

    def _begin_a_round(self) -> bool:
        """Queues a round of drafts. Returns False if all the graphs that were asked for have been drawn."""
        brief, has_begun = self.brief, False
        turns = list(itertools.islice(self._turns, _DRAFTS_IN_A_ROUND))
        streams = [brief.streams[turn % len(brief.streams)] for turn in turns]
        tables = {key: self._tried_by(stream).copy() for key, stream in {each.key: each for each in streams}.items()}
        for turn, stream in zip(turns, streams, strict=True):
            numbers = range(
                turn * _GRAPHS_IN_A_DRAFT, int(min((turn + 1) * _GRAPHS_IN_A_DRAFT, brief.graphs or math.inf))
            )
            earlier, has_begun = self._earlier_drafts.pop(turn, None), has_begun or bool(numbers)
            own = list(filter(self._is_to_be_run, earlier.graphs if earlier else numbers))
            draft = Draft(stream, brief.ops, turn, numbers, tables[stream.key], brief.is_steered)
            self._open_graphs.update(own)
            if brief.is_steered and (turn + 1) % _TURNS_FOR_ONE_OF_MUTANTS == 0:
                self._of_mutants += [replace(draft, numbers=own)] if own else []
            elif earlier and not own:
                self._steer_by(stream, earlier)
            elif numbers:
                self._fresh.append(draft)
                self._open_drafts += 1
        return has_begun

    def _is_to_be_run(self, graph: int) -> bool:
        number, shards = self.brief.shard
        return graph % shards == number - 1 and graph not in self._earlier_graphs

    def _steer_by(self, stream: Stream, drafted: Drafted) -> None:
        self._has_drawn |= bool(drafted.graphs)
        for row, column, amount in drafted.tries:
            self._tried_by(stream)[row, column] += amount
