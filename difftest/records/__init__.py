"""Defines the small records that every run is made of.

Workers send them, the journal keeps them, and reports read them.
"""

from difftest.records.backend import JAX, BackendInfo, BackendOptions, Limits, Numerics
from difftest.records.base import Key, Record, Target, cause_in, named
from difftest.records.events import Accepted, Done, Ended, Event, Investigated, Lost, Resumed, Support, UnitDone
from difftest.records.failures import (
    EMPTY_ARRAYS,
    OLD,
    WIDESPREAD,
    Band,
    Element,
    ErrorMap,
    Evidence,
    Failures,
    Flake,
    Period,
    Symptom,
    TruthFrom,
    Witness,
    Wrong,
)
from difftest.records.findings import (
    Blame,
    CaseRecord,
    Finding,
    GraphCause,
    InputRecord,
    OutputRecord,
    Shard,
    Sharded,
    Shares,
    slug,
)
from difftest.records.memory import MemoryChecks
