"""Drafts the entries for one symptom: wide enough for the next seed, and no wider than the evidence asks."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from decimal import ROUND_CEILING, Context
from typing import Any

import numpy as np

from difftest.commands.baseline import extents
from difftest.commands.baseline.extents import NAN, ZERO, FactSample, Padding
from difftest.commands.baseline.observations import Kind, Observation
from difftest.expectations.baseline import shares
from difftest.expectations.baseline.conditions import Condition
from difftest.expectations.baseline.entry import Entry
from difftest.expectations.baseline.facts import EXTREMITY
from difftest.records import Symptom

_SOLE_INPUT_PADDING = Padding(cells=1, failures=8, most_cells=8, most_ranges=8)
_SEVERAL_INPUTS_PADDING = Padding(cells=4, failures=20, most_ranges=2)
_CASE_PADDING = Padding(cells=8, failures=2)

_EVIDENCE = 6
"""A fact is said to matter if, were that not so, this many more failures would have been seen."""
_EVIDENCE_FOR_A_MODE = 3
_MOST_CONDITIONS = 3
_MOST_ENTRIES = 3
_HEADROOM = 4
_LARGEST_ERROR = 1.7e308

_Candidate = tuple[float, str, Condition]
"""The share of what was tried that a condition covers, the name of the fact, and the condition."""


def draft(op: str, dtype: str, kind: Kind, seen: list[Observation]) -> list[Entry]:
    """Returns the entries for one kind of failure, without witnesses."""
    failing = [observation for observation in seen if kind in observation.failures]
    by_element = [observation for observation in failing if observation.failures[kind].cells]
    # In reverse mode, some programs of an elementwise op end in a sum. Those get a separate entry.
    parts = [(True, [observation for observation in seen if observation.cells])] if by_element else []
    if len(by_element) < len(failing):
        parts.append((False, [observation for observation in seen if not (observation.cells and by_element)]))
    entries = []
    for is_by_element, part in parts:
        shared = Entry(op=op, dtype=dtype, modes=_modes(kind, part), symptom=kind[0], message=kind[1])
        shared = shared.model_copy(update=_shares(kind, seen))
        for where, errors in _by_values(kind, part) if is_by_element else [({}, _errors(kind, part))]:
            where = where | _narrowest(_case_conditions(kind, part, by_element=is_by_element))
            where |= {"by_element": Condition(words=("false",))} if by_element and not is_by_element else {}
            entries.append(shared.model_copy(update={"where": where, "max_error": _max_error(kind[0], errors)}))
    return entries


def _shares(kind: Kind, seen: list[Observation]) -> dict[str, float]:
    """Returns the share of the cases that fail in the worst mode, and of the elements in the worst program."""
    programs: defaultdict[int | None, list[Observation]] = defaultdict(list)
    for case in seen:
        programs[case.program].append(case)
    case_shares: defaultdict[str, list[float]] = defaultdict(list)
    element_share = 0.0
    for cases in (cases for number, cases in programs.items() if number is not None):
        failures = [case.failures[kind] for case in cases if kind in case.failures]
        # A failing example or two say that the defect is there, and not how common it is.
        if len(cases) > 2 or cases[0].is_typical:
            element_share = max(element_share, sum(failure.share for failure in failures) / len(cases))
        if cases[0].is_typical:
            case_shares[cases[0].mode].append(len(failures) / len(cases))
    case_share = max((statistics.fmean(each) for each in case_shares.values()), default=0)
    # No share is 0, since the defect has been seen.
    least = 1 / max(len(seen), 1)
    return {
        "case_share": shares.rounded_up(max(case_share, least)),
        "element_share": shares.rounded_up(element_share or least),
    }


def _errors(kind: Kind, seen: list[Observation]) -> list[float]:
    return [observation.failures[kind].error for observation in seen if kind in observation.failures]


def _max_error(symptom: Symptom, errors: list[float]) -> float:
    """Returns a few times the worst error, and more if the worst few are far apart, since then worse is yet to come."""
    if symptom not in (Symptom.INACCURATE, Symptom.VALUE):
        return math.inf
    worst = sorted((max(error, 1) for error in errors), reverse=True)[:5]
    spread = max(worst[0] / worst[-1], 1 if len(worst) == 5 else 16)
    limit = min(_HEADROOM * float(worst[0]) * float(spread), _LARGEST_ERROR)
    return float(Context(2, ROUND_CEILING).create_decimal(repr(limit)))


def _narrowest(candidates: Iterator[_Candidate]) -> dict[str, Condition]:
    """Returns the few narrowest conditions. Each further one is a further way for the next seed to fall outside."""
    useful = sorted((candidate for candidate in candidates if candidate[0] < 0.8), key=lambda candidate: candidate[:2])
    distinct = {round(share, 6): (name, condition) for share, name, condition in reversed(useful)}
    return dict(distinct[share] for share in sorted(distinct)[:_MOST_CONDITIONS])


def _modes(kind: Kind, seen: list[Observation]) -> tuple[str, ...]:
    units = _units(kind, seen, lambda observation: {"mode": observation.mode}, "mode", by_program=True)
    return tuple(_words(units, _EVIDENCE_FOR_A_MODE))


def _units(
    kind: Kind,
    seen: list[Observation],
    facts: Callable[[Observation], Mapping[str, Any]],
    name: str,
    *,
    by_program: bool,
) -> list[tuple[int | None, Any, bool]]:
    """Returns the fold, the fact and whether it failed, for each program or else for each case."""
    units: dict[Any, tuple[int | None, Any, bool]] = {}
    for number, observation in enumerate(seen):
        key = observation.program if by_program and observation.program is not None else ("case", number)
        if name in facts(observation):
            fold = observation.program if by_program or observation.program is None else number
            units[key] = (
                fold,
                facts(observation)[name],
                kind in observation.failures or (key in units and units[key][2]),
            )
    return list(units.values())


def _words(units: list[tuple[int | None, Any, bool]], evidence: float) -> list[str]:
    """Returns the choices that failed, and those that were tried too seldom to say."""
    drawn = [(word, failed) for fold, word, failed in units if fold is not None]
    failing = {word for _, word, failed in units if failed}
    among_them = [failed for word, failed in drawn if word in failing]
    rate = sum(among_them) / (len(among_them) + 1)
    words = dict.fromkeys(word for _, word, _ in units)
    return [
        choice for choice in words if choice in failing or rate * sum(word == choice for word, _ in drawn) < evidence
    ]


def _case_conditions(kind: Kind, seen: list[Observation], *, by_element: bool) -> Iterator[_Candidate]:
    failing = [observation for observation in seen if kind in observation.failures]
    sources: dict[str, Callable[[Observation], Mapping[str, Any]]] = {
        "choices": lambda observation: observation.choices
    }
    # If one element will do, larger arrays fail more often only because they have more tries.
    if min(observation.sizes["elements"] for observation in failing) > 1 or not by_element:
        sources["sizes"] = lambda observation: observation.sizes
    if not by_element:
        sources["arrays"] = lambda observation: observation.arrays
    for source, facts in sources.items():
        for name in [name for name in facts(failing[0]) if all(name in facts(observation) for observation in failing)]:
            units = _units(kind, seen, facts, name, by_program=source != "arrays")
            if isinstance(units[0][1], str):
                words = _words(units, _EVIDENCE)
                yield sum(word in words for _, word, _ in units) / len(units), name, Condition(words=tuple(words))
            elif candidate := _range_of_cases(name, units, is_size=source == "sizes"):
                yield candidate


def _range_of_cases(name: str, units: list[tuple[int | None, Any, bool]], *, is_size: bool) -> _Candidate | None:
    samples = [FactSample(fold, cells := extents.cells_of(fact), cells[: int(failed)]) for fold, fact, failed in units]
    failing = [fact for _, fact, failed in units if failed]
    if is_size and any(fold is None and failed for fold, _, failed in units):
        # Shrinking has searched for the least size that fails.
        first, last = extents.cells_of([min(failing) // 2, 4 * max(failing)]).tolist()
    elif (extent := extents.extent(samples, _CASE_PADDING)) and (runs := extents.runs_of(extent.covered)):
        first, last = runs[0][0], runs[-1][1]
    else:
        return None
    above = [fact for _, fact, _ in units if extents.cells_of(fact)[0] > last]
    is_sharp = all(failed for _, fact, failed in units if min(failing) <= fact <= max(failing))
    # Large programs get few draws, so it says little that they pass where small ones only fail now and then.
    last = (
        NAN - 1 if not above or name == EXTREMITY or (is_size and not (is_sharp and len(above) >= _EVIDENCE)) else last
    )
    drawn = [(first <= sample.tried[0] <= last, len(sample.failed)) for sample in samples if sample.fold is not None]
    inside = [failed for is_inside, failed in drawn if is_inside]
    if not inside or np.mean(inside) * (len(drawn) - len(inside)) < _EVIDENCE:
        return None
    facts = [fact for _, fact, _ in units]
    first = max(first, ZERO) if is_size or name.endswith(("largest", "smallest", EXTREMITY)) else first
    is_whole = all(isinstance(fact, int | np.integer) for fact in facts)
    return len(inside) / len(drawn), name, extents.condition_of([(first, last)], whole=is_whole)


def _samples(kind: Kind, seen: list[Observation], name: str) -> list[FactSample]:
    def failed(observation: Observation) -> Any:
        return observation.failures[kind].cells[name][0] if kind in observation.failures else np.zeros(0, int)

    numbered = [
        (None if observation.program is None else n, observation)
        for n, observation in enumerate(seen)
        if name in observation.cells
    ]
    return [FactSample(fold, observation.cells[name], failed(observation)) for fold, observation in numbered]


def _by_values(kind: Kind, seen: list[Observation]) -> list[tuple[dict[str, Condition], list[float]]]:
    """Returns sets of conditions on elements, each with the worst error of every case that failed within it."""
    failures = [observation.failures[kind] for observation in seen if kind in observation.failures]
    names = [name for name in failures[0].cells if all(name in failure.cells for failure in failures)]
    inputs = [name for name in names if name.partition(".")[0] != "expected"]
    if len(set(inputs) - {EXTREMITY}) != 1:
        # The true value helps where the failures lie along a diagonal, but an input says more.
        where = _narrowest(_element_conditions(kind, seen, inputs)) or _narrowest(
            _element_conditions(kind, seen, names)
        )
        return [(where, _errors(kind, seen))]
    inputs = inputs[-1:]
    extent = extents.extent(_samples(kind, seen, inputs[0]), _SOLE_INPUT_PADDING, at_any_cost=True)
    assert extent
    found = []
    for number, runs in enumerate(_by_magnitude(extents.runs_of(extent.covered))):
        nan = bool(extent.covered[NAN]) and number == 0
        mask = np.zeros(NAN + 1, bool)
        mask[NAN] = nan
        for first, last in runs:
            mask[first : last + 1] = True
        pairs = (failure.cells[inputs[0]] for failure in failures)
        errors = [errors[mask[cells]].max() for cells, errors in pairs if mask[cells].any()]
        is_everything = runs == [(0, NAN - 1)] and nan
        found.append(({} if is_everything else {inputs[0]: extents.condition_of(runs, nan=nan)}, errors))
    return found


def _by_magnitude(runs: list[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """Groups ranges by magnitude. Those far apart are different defects, each with a worst error and a witness."""

    def magnitudes(run: tuple[int, int]) -> tuple[int, int]:
        ends = sorted(abs(cell - ZERO) for cell in run)
        return 0 if run[0] <= ZERO <= run[1] else ends[0], ends[1]

    groups: list[list[tuple[int, int]]] = []
    for run in sorted(runs, key=magnitudes):
        if not groups or magnitudes(run)[0] > max(magnitudes(earlier)[1] for earlier in groups[-1]):
            groups.append([])
        groups[-1].append(run)
    return [sorted(group) for group in groups] if 1 < len(groups) <= _MOST_ENTRIES else [runs]


def _element_conditions(kind: Kind, seen: list[Observation], names: list[str]) -> Iterator[_Candidate]:
    for name in names:
        extent = extents.extent(_samples(kind, seen, name), _SEVERAL_INPUTS_PADDING)
        if extent and extent.evidence >= 2 * _EVIDENCE:
            runs = extents.runs_of(extent.covered)
            if name == EXTREMITY:
                yield extent.share, name, extents.condition_of([(max(runs[0][0], ZERO), NAN - 1)])
                continue
            # Nothing finite comes of a NaN, so it can be passed over unless the symptom is about one.
            nan = bool(extent.covered[NAN]) or kind[0] in (Symptom.NAN, Symptom.INFINITY)
            yield extent.share, name, extents.condition_of(runs, nan=nan)
