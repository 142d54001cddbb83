"""Folds the journal of a measurement into its results. The order of the records makes no difference."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import add
from typing import Any

from difftest.commands.accuracy import binades
from difftest.commands.accuracy.records import (
    LAST_BIN,
    AccuracyStarted,
    Fault,
    Figures,
    MeasuredTarget,
    Outcome,
    Sample,
    Series,
    TaskDone,
)
from difftest.errors import Exit
from difftest.records import Event
from difftest.runs.fold import Fold

_UNSEEN = (Outcome.OUTSIDE_DOMAIN, Outcome.NO_RESULT)


@dataclass
class Measurement:
    """The results for one op and dtype."""

    target: MeasuredTarget
    truth: str = ""
    done: set[tuple[int, int]] = field(default_factory=set)
    faults: dict[tuple[int, int], Fault] = field(default_factory=dict)
    _values: Counter[int] = field(default_factory=Counter)
    _series: dict[tuple[int, int, str], tuple[Series, Figures]] = field(default_factory=dict)
    _unseen: dict[int, tuple[Series, Figures]] = field(default_factory=dict)
    """The figures, by program, of the tasks in which the backend gave nothing, so that their outputs are unknown."""

    def add(self, task: TaskDone) -> None:
        place = task.place
        self.faults.pop(place, None)
        self.faults |= {place: task.fault} if task.fault else {}
        self.done |= {place} if task.truth else set()
        self.truth = task.truth or self.truth
        self._values[task.program] += task.values
        for series, figures in task.series:
            if figures.count(*_UNSEEN) == task.values:
                self._unseen[task.program] = series, self._unseen.get(task.program, (series, Figures()))[1] + figures
            else:
                key = task.program, series.output, "" if series.part != "imag" else series.part
                self._series[key] = series, self._series.get(key, (series, Figures()))[1] + figures
        self.__dict__.pop("series", None)
        self.__dict__.pop("figures", None)

    @cached_property
    def series(self) -> list[tuple[Series, Figures]]:
        found = {(program, 0, ""): figures for program, figures in self._unseen.items()}
        for key, (series, figures) in self._series.items():
            found[key] = series, figures + self._unseen[key[0]][1] if key[0] in self._unseen else figures
        return [found[key] for key in sorted(found)]

    @cached_property
    def figures(self) -> Figures:
        return reduce(add, (figures for _, figures in self.series), Figures())

    @property
    def values(self) -> int:
        return self._values.total()

    @property
    def outputs(self) -> int:
        return 1 + max((series.output for series, _ in self.series), default=0)

    @property
    def fault(self) -> Fault | None:
        return self.faults[min(self.faults)] if self.faults else None

    @property
    def coverage(self) -> str:
        if len(self.done) < self.target.tasks or self.faults:
            return "partial"
        return "exhaustive" if self.target.tries_every_value else "sampled"

    def to_json(self) -> dict[str, Any]:
        target, figures = self.target, self.figures
        return {
            "op": target.op,
            "dtype": target.dtype,
            "mode": "jit",
            "programs": len(+self._values),
            "cases": self.values,
            "coverage": self.coverage,
            "exhaustive": self.coverage == "exhaustive",
            "truth": self.truth,
            **_figures_json(figures),
            "binades": [_binade_json(key, figures) for key in sorted(figures.binades)],
            "series": [series.model_dump() | _figures_json(figures) for series, figures in self.series],
            "fault": self.fault and self.fault.model_dump(mode="json"),
        }


def _sample_json(sample: Sample) -> dict[str, Any]:
    return sample.model_dump(exclude={"series"}) | sample.series.model_dump()


def bin_edge(number: int) -> float | None:
    """Returns the largest error in a bin of the histogram, or None for the last bin."""
    return None if number == LAST_BIN else 2.0 ** (number - 1)


def _figures_json(figures: Figures) -> dict[str, Any]:
    bins = range(max(figures.histogram, default=-1) + 1)
    return {
        "elements": figures.count(*Outcome),
        "max_ulp": figures.max_ulp,
        "correctly_rounded": figures.correctly_rounded,
        "counts": {outcome.value: figures.count(outcome) for outcome in Outcome},
        "histogram": [
            {"up_to_ulp": bin_edge(bin_number) or "inf", "count": figures.histogram.get(bin_number, 0)}
            for bin_number in bins
        ],
        "worst": list(map(_sample_json, figures.worst)),
        "examples": {
            outcome.value: _sample_json(figures.examples[outcome]) for outcome in Outcome if outcome in figures.examples
        },
        "corrected_by_mpmath": figures.corrected,
        "disputed_by_mpmath": figures.is_disputed,
    }


def _binade_json(key: int, figures: Figures) -> dict[str, Any]:
    binade, (sign, exponent) = figures.binades[key], binades.sign_and_exponent(key) or (None, None)
    return {
        "binade": binades.name_of(key),
        "sign": sign,
        "exponent": exponent,
        **binade.model_dump(exclude={"worst"}),
        "max_ulp": binade.worst and binade.worst.ulps,
        "at": binade.worst and binade.worst.inputs,
    }


class Measurements(Fold):
    """The results of `difftest accuracy`."""

    started_type, event_types = AccuracyStarted, (TaskDone,)
    started: AccuracyStarted

    def begin(self) -> None:
        self.measurements = {(target.op, target.dtype): Measurement(target) for target in self.started.measured}

    def add(self, event: Event) -> None:
        super().add(event)
        if isinstance(event, TaskDone):
            self.measurements[event.op, event.dtype].add(event)

    def __iter__(self) -> Iterator[Measurement]:
        return iter(self.measurements.values())

    @property
    def outcome(self) -> str:
        return self.ended.outcome if self.ended else "unfinished"

    @property
    def is_finished(self) -> bool:
        return self.outcome == "complete" and sum(len(measurement.done) for measurement in self) == self.started.units

    @property
    def unmeasured(self) -> list[Measurement]:
        """The measurements that make the run fail. A backend need not support an op that only a glob brought in."""

        def falls_short(measurement: Measurement) -> bool:
            if measurement.fault:
                return measurement.target.is_named or measurement.fault.kind != "unsupported"
            is_lacking = measurement.coverage == "partial" or not measurement.figures.compared
            return is_lacking and not self.started.options.shard

        return list(filter(falls_short, self))

    @property
    def exit_code(self) -> Exit:
        if self.outcome == "interrupted":
            return Exit.INTERRUPTED
        if any(fault.kind == "spec" for measurement in self for fault in measurement.faults.values()):
            return Exit.BAD_INPUT
        # Another shard may well have compared something.
        has_compared = self.started.options.shard or any(measurement.figures.compared for measurement in self)
        is_done = self.outcome == "complete" and not self.unmeasured and has_compared
        return Exit.OK if is_done else Exit.NOT_DONE

    def to_json(self) -> dict[str, Any]:
        ops = [measurement.to_json() for measurement in self]
        return super().to_json() | {
            "kind": "accuracy",
            "seconds": self.clock,
            "totals": {name: sum(op[name] for op in ops) for name in ("programs", "cases", "elements")},
            "ops": ops,
            "findings": [],
        }
