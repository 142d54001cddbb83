"""Defines the small records that a run is made of.

Workers send them, the journal keeps them, and reports read them.
"""

from difftest.records.backend import JAX, BackendInfo, BackendOptions, Limits, Numerics
from difftest.records.base import Key, Record, Target, cause_in, named
from difftest.records.events import (
    FORMAT,
    Accepted,
    Ended,
    Event,
    Investigated,
    Lost,
    Request,
    Resumed,
    Started,
    Support,
    UnitDone,
    noun_for,
)
from difftest.records.failures import (
    EMPTY_ARRAYS,
    OLD,
    WIDESPREAD,
    Band,
    Element,
    Evidence,
    Failures,
    Flake,
    Symptom,
    TruthFrom,
    Witness,
)
from difftest.records.findings import Blame, CaseRecord, Finding, InputRecord, OutputRecord, Shares, slug
from difftest.records.gate import ALL_CASES, Absent, CaseOutcome, GateResult, Snapshot
from difftest.records.graphs import Drafted, GraphCause, GraphRecord, Recipe, RecipeStep
from difftest.records.model import ModelRun, Omission, Step
