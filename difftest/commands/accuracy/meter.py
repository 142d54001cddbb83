"""Takes the blocks of one task through the backend, the reference and the scoring."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

import numpy as np

from difftest import dtypes, numbers
from difftest.commands.accuracy import binades, scorer, shortcuts, subnormals
from difftest.commands.accuracy.arbiter import Arbiter, disputes
from difftest.commands.accuracy.channels import ResultPart, channels_of
from difftest.commands.accuracy.kernel import Kernel
from difftest.commands.accuracy.records import MOST_WORST, Figures, Outcome, Sample, Series
from difftest.commands.accuracy.scorer import CODES, Scores
from difftest.commands.accuracy.tally import Elements, ErrorTally, groups_of
from difftest.commands.accuracy.truth import TrueValues
from difftest.commands.accuracy.values.blocks import BLOCK, Block, Inputs, Ramps, length_of
from difftest.dtypes import Array
from difftest.program.batch import Outputs
from difftest.spec.timeouts import time_limit

_SUSPECTS_AT_ONCE = 16


class Meter:
    """Measures blocks of inputs, and tallies the errors of each channel."""

    def __init__(self, truth: TrueValues, kernel: Kernel, arbiter: Arbiter, questions: int = 0) -> None:
        """`questions` is how many elements of each block mpmath may be asked about, to correct the truth."""
        self.truth = truth
        self.kernel = kernel
        self.arbiter = arbiter
        self.questions = questions
        self.tallies: defaultdict[ResultPart, ErrorTally] = defaultdict(ErrorTally)
        self.values = self.outside = self.answered = self.blocks = 0
        self.is_disputed = False
        self.is_float64 = truth.name == "float64"
        self.may_take_shortcuts = not questions and not truth.spec.output.undefined

    def measure(self, blocks: Iterable[Block | Ramps]) -> None:
        for block in blocks:
            if isinstance(block, Block):
                self._measure_block(block)
            elif results := self.kernel.on_ramps(block):
                self._measure_ramps(block, results)
            else:
                self.measure(Block(block.inputs(start)) for start in block.starts.tolist())

    def _measure_block(self, block: Block) -> None:
        self.values += length_of(block.inputs) + block.outside
        self.outside += block.outside
        for inputs, got in self.kernel.answers(block.inputs) if length_of(block.inputs) else ():
            self.answered += length_of(inputs)
            self.blocks += 1
            with time_limit(self.truth.spec):
                true = self.truth(inputs)
            self._score(inputs, got, true, channels_of(got))

    def _measure_ramps(self, ramps: Ramps, results: list[Outputs]) -> None:
        self.values += BLOCK * len(results)
        self.answered += BLOCK * len(results)
        self.blocks += len(results)
        channels, left = channels_of(results[0]), []
        with time_limit(self.truth.spec):
            for start, got in zip(ramps.starts.tolist(), results, strict=True):
                true = (
                    self.truth.of_wide(ramps.wide_inputs(start)) if self.is_float64 else self.truth(ramps.inputs(start))
                )
                if others := [
                    channel for channel in channels if not self._took_shortcut(ramps, start, channel, got, true)
                ]:
                    left.append((ramps.inputs(start), tuple(np.resize(array, BLOCK) for array in got), true, others))
        for channel in left:
            self._score(*channel)

    def _took_shortcut(self, ramps: Ramps, start: int, channel: ResultPart, got: Outputs, true: Outputs) -> bool:
        key, is_subnormal = ramps.binade(start)
        if key is None or channel.part or not self.may_take_shortcuts:
            return False
        values, truth = got[channel.output], true[channel.output]
        if_flushed = self.truth(ramps.inputs(start & 2**31, 1))[channel.output] if is_subnormal else None

        def element(index: int) -> Elements:
            return Elements(ramps.inputs(start + index, 1), values[[index % len(values)]], truth[[index]])

        if summary := shortcuts.summarize(values, truth, if_flushed):
            self.tallies[channel].add_summary(key, summary, element)
        return summary is not None

    def _score(self, inputs: Inputs, got: Outputs, true: Outputs, channels: list[ResultPart]) -> None:
        keys, undefined = binades.keys_of(next(iter(inputs.values()))), self.truth.undefined(inputs, true)
        for channel in channels:
            is_normwise = channel.part is not None and self.truth.spec.output.error == "normwise"
            scale = np.abs(true[channel.output]) if is_normwise else None
            block = Elements(inputs, channel.of(got), channel.of(true), scale)
            scores = self._scores(block, channel, undefined[channel.output])
            if self.questions and dtypes.is_float(block.got.dtype):
                block = block._replace(truth=block.truth.astype(scorer.working_dtype(block.got.dtype)))
                self._correct(block, channel, scores, keys)
            self.tallies[channel].add_scores(keys, scores, block)

    def _scores(self, block: Elements, channel: ResultPart, undefined: Array | None) -> Scores:
        scores = scorer.score(block.got, block.truth, block.scale)
        is_defined = np.ones(len(block.got), bool) if undefined is None else ~undefined
        if not scores.is_right.all():
            flushed = subnormals.flushed_inputs(block, scores.is_right, is_defined, channel, self.truth, self.kernel)
            scores.codes[flushed] = CODES[Outcome.FLUSHED_INPUT]
        scores.codes[~is_defined] = CODES[Outcome.UNDEFINED]
        return scores

    def _correct(self, block: Elements, channel: ResultPart, scores: Scores, keys: Array) -> None:
        """Replaces wrong truths and their scores, worst first, until mpmath agrees with the worst that are left."""
        asked: set[int] = set()
        groups = [positions for _, positions in groups_of(keys)]
        while len(asked) < self.questions and (suspects := [i for i in _suspects(scores, groups) if i not in asked]):
            asked.update(suspects)
            for index in suspects:
                one = block.at(index)
                exact = self.arbiter.exact(one.inputs, one.got, channel)
                if exact is not None and disputes(exact, one.truth, one.got, one.scale):
                    block.truth[index] = exact[0]
                    new = self._scores(block.at(index), channel, None)
                    scores.codes[index], scores.ulps[index] = new.codes[0], new.ulps[0]
                    scores.is_right[index] = new.is_right[0]
                    self.tallies[channel].corrected += 1

    def series(self, attrs: dict[str, object]) -> tuple[tuple[Series, Figures], ...]:
        found = []
        for channel in self.tallies or [ResultPart(0)]:
            tally, series = self.tallies[channel], Series.model_validate(channel._asdict() | {"attrs": attrs})
            tally.counts[Outcome.OUTSIDE_DOMAIN] = self.outside
            tally.counts[Outcome.NO_RESULT] = self.values - self.outside - self.answered
            found.append((series, tally.figures(partial(_sample_of, series), partial(self._confirmed, channel))))
        return tuple(found)

    def _confirmed(self, channel: ResultPart, sample: Sample, one: Elements) -> Sample:
        if (exact := self.arbiter.exact(one.inputs, one.got, channel)) is None:
            return sample
        self.is_disputed |= (disagrees := disputes(exact, one.truth, one.got, one.scale))
        scores = scorer.score(one.got, exact, one.scale)
        ulps = float(scores.ulps[0]) if scores.where(Outcome.MEASURED)[0] else None
        return sample.model_copy(update={"mpmath": "disagrees" if disagrees else "agrees", "mpmath_ulps": ulps})


def _suspects(scores: Scores, groups: list[Array]) -> list[int]:
    """Returns the worst elements, the worst of each of the worst binades, and the first wrong NaNs and infinities."""
    ulps = np.where(scores.where(Outcome.MEASURED), scores.ulps, -1)
    leaders = sorted((int(group[ulps[group].argmax()]) for group in groups), key=lambda index: -ulps[index])[
        :MOST_WORST
    ]
    worst = np.argpartition(-ulps, min(_SUSPECTS_AT_ONCE, len(ulps) - 1))[:_SUSPECTS_AT_ONCE].tolist()
    wrong = [
        np.flatnonzero(scores.where(outcome))[:_SUSPECTS_AT_ONCE]
        for outcome in (Outcome.WRONG_NAN, Outcome.WRONG_INFINITY)
    ]
    return list(dict.fromkeys([*(i for i in leaders + worst if ulps[i] >= 0), *np.concatenate(wrong).tolist()]))


def _exactly(value: Array) -> numbers.JsonNumber:
    """The shortest decimal of a float of 16 bits or less is visibly not the number that the truth belongs to."""
    return numbers.to_json(numbers.widened(np.asarray(value), dtypes.FLOAT64 if value.dtype.itemsize <= 2 else None))


def _sample_of(series: Series, one: Elements, ulps: float | None) -> Sample:
    truth = expected = one.truth
    if dtypes.is_float(one.got.dtype):
        truth = truth.astype(scorer.working_dtype(one.got.dtype))
        expected = scorer.rounded(truth, one.got.dtype).astype(one.got.dtype)
    return Sample(
        inputs={name: _exactly(values[0]) for name, values in one.inputs.items()},
        got=_exactly(one.got[0]),
        expected=_exactly(expected[0]),
        truth=numbers.to_json(truth[0]),
        ulps=ulps,
        series=series,
    )
