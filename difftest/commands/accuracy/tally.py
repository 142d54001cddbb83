"""Adds up the blocks of one task, for one channel. It keeps one element for each binade, and no block."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from difftest.commands.accuracy.records import FLUSHED, MOST_WORST, WRONG, Binade, Figures, Outcome, Sample
from difftest.commands.accuracy.scorer import OUTCOMES, Scores
from difftest.commands.accuracy.shortcuts import Summary
from difftest.commands.accuracy.values.blocks import BLOCK, Inputs
from difftest.dtypes import Array


class Elements(NamedTuple):
    """Some elements of one channel, with their inputs, results and true values."""

    inputs: Inputs
    got: Array
    truth: Array
    scale: Array | None = None
    """For a normwise error, the modulus of the truth."""

    def at(self, index: int) -> "Elements":
        """Returns a copy of one element, which doesn't keep the block alive."""
        one = slice(index, index + 1)
        inputs = {name: values[one].copy() for name, values in self.inputs.items()}
        scale = None if self.scale is None else self.scale[one].copy()
        return Elements(inputs, self.got[one].copy(), self.truth[one].copy(), scale)


@dataclass
class _Binade:
    values: int = 0
    measured: int = 0
    correctly_rounded: int = 0
    wrong: int = 0
    flushed: int = 0
    ulps: float = -1
    worst: Elements | None = None


def groups_of(keys: Array) -> Iterator[tuple[int, Array]]:
    """Yields each key with its positions in rising order."""
    if (keys == keys[0]).all():
        yield int(keys[0]), np.arange(len(keys))
        return
    order = np.argsort(keys, kind="stable")
    for positions in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1):
        yield int(keys[positions[0]]), positions


class ErrorTally:
    """The running counts, histogram and worst elements of one channel."""

    def __init__(self) -> None:
        self.counts: Counter[Outcome] = Counter()
        self.histogram: Counter[int] = Counter()
        self.binades: defaultdict[int, _Binade] = defaultdict(_Binade)
        self.examples: dict[Outcome, Elements] = {}
        self.corrected = 0

    def add_summary(self, key: int, summary: Summary, element: Callable[[int], Elements]) -> None:
        """Adds a whole block that lies within one binade."""
        binade = self.binades[key]
        self.counts[summary.outcome] += BLOCK
        binade.values += BLOCK
        if summary.histogram:
            binade.measured += BLOCK
            binade.correctly_rounded += summary.histogram[0]
            for number, count in enumerate(summary.histogram):
                self.histogram[number] += count
            if summary.ulps > binade.ulps:
                binade.ulps, binade.worst = summary.ulps, element(summary.worst)
        elif summary.outcome in FLUSHED:
            binade.flushed += BLOCK
            self.examples.setdefault(summary.outcome, element(0))

    def add_scores(self, keys: Array, scores: Scores, block: Elements) -> None:
        measured, wrong, flushed = scores.where(Outcome.MEASURED), scores.where(*WRONG), scores.where(*FLUSHED)
        for outcome in OUTCOMES:
            if count := int(np.count_nonzero(found := scores.where(outcome))):
                self.counts[outcome] += count
                if outcome in (*WRONG, *FLUSHED) and outcome not in self.examples:
                    self.examples[outcome] = block.at(int(found.argmax()))
        right = measured & scores.is_right
        self.histogram[0] += int(np.count_nonzero(right))
        self.histogram.update(dict(enumerate(np.bincount(scores.bins(measured & ~right)).tolist())))
        ulps = np.where(measured, scores.ulps, -1)
        for key, positions in groups_of(keys):
            binade, members = self.binades[key], slice(None) if len(positions) == len(keys) else positions
            binade.values += len(positions)
            binade.measured += int(np.count_nonzero(measured[members]))
            binade.correctly_rounded += int(np.count_nonzero(right[members]))
            binade.wrong += int(np.count_nonzero(wrong[members]))
            binade.flushed += int(np.count_nonzero(flushed[members]))
            if ulps[worst := int(positions[ulps[members].argmax()])] > binade.ulps:
                binade.ulps, binade.worst = float(ulps[worst]), block.at(worst)

    def figures(
        self, describe: Callable[[Elements, float | None], Sample], confirm: Callable[[Sample, Elements], Sample]
    ) -> Figures:
        """Returns the totals. `confirm` is called on the samples that a report may list."""
        worst = {key: binade.worst for key, binade in self.binades.items() if binade.worst}
        samples = {key: describe(suspect, self.binades[key].ulps) for key, suspect in worst.items()}
        for key in sorted(samples, key=lambda key: samples[key].rank)[:MOST_WORST]:
            samples[key] = confirm(samples[key], worst[key])
        return Figures(
            counts=+self.counts,
            histogram=+self.histogram,
            binades={
                key: Binade.model_validate(vars(binade) | {"worst": samples.get(key)})
                for key, binade in self.binades.items()
            },
            examples={outcome: confirm(describe(suspect, None), suspect) for outcome, suspect in self.examples.items()},
            corrected=self.corrected,
        )
