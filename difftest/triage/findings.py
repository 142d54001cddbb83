"""Turns a group of failures into findings, each with a shrunk case and a repro script."""

import contextlib
import hashlib
import math
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePath

import numpy as np

from difftest.backends.module import Module, StableHlo
from difftest.backends.protocol import Backend
from difftest.backends.standalone.errors import MEMORY_FAULT, KernelError
from difftest.expectations.baseline.entry import Entry
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.harness.strict import StrictChecker
from difftest.oracle import bands
from difftest.program.program import Case, Program
from difftest.program.source import computation, source_of
from difftest.records import OLD, BackendInfo, BackendOptions, Evidence, Failures, Finding, Shares, Symptom, slug
from difftest.spec.writer import yaml_text
from difftest.triage import graph_spec, meshes, pictures, primitives, regions, size_claims
from difftest.triage.blame import blame
from difftest.triage.case_records import case_record, output_record
from difftest.triage.groups import Group, witnessed_case
from difftest.triage.layer import layer_of, name_of_the_second
from difftest.triage.regions import Region
from difftest.triage.repro import script, tools, values
from difftest.triage.shrink.passes import PASSES, SHAPE_PASSES, Outcome, Passes, shrink
from difftest.triage.shrink.search import Search

_SMALL_ENOUGH = 64
_SHARE_FOR_SHRINKING = 0.5
"""The rest of an investigation's time is for testing claims about sizes, and for blame."""
_POINTS_FOR_A_KNOWN_ONE = 12


@dataclass(frozen=True)
class Filed:
    finding: Finding
    files: dict[str, bytes]
    """By path within the run's folder."""


@dataclass(frozen=True)
class Investigation:
    stream: Stream
    group: Group
    options: BackendOptions
    info: BackendInfo
    known: Mapping[int, Entry] = field(default_factory=dict)
    seconds: float = math.inf
    """What a sweep's budget has left for it."""
    is_widespread: bool = False
    """It is an error that other ops have too, and so not about this one's inputs."""
    graph: tuple[str, ...] = ()
    name: str = ""
    case: Case | None = None
    """A graph has these three, since neither its ops nor its case follow from the stream."""
    passes: Passes = PASSES
    is_brief: bool = False
    """There is no time for pictures or blame."""
    keeps_values: bool = False
    """Only the shapes may be shrunk."""
    note: str = ""
    shares: Shares | None = None
    exceeded_entry: int | None = None

    @property
    def entry(self) -> int | None:
        """The entry that makes the findings known, or OLD."""
        return self.group.failures.entry if self.exceeded_entry is None else None

    def beyond_its_entry(self, densest: Failures, note: str) -> "Investigation":
        """Returns the investigation of a known defect that has grown too common, and so is new."""
        failures = self.group.failures.model_copy(update={"witness": densest.witness})
        known = {index: entry for index, entry in self.known.items() if index != failures.entry}
        group = replace(self.group, failures=failures)
        return replace(self, group=group, known=known, note=note, exceeded_entry=failures.entry)

    @property
    def _known_where(self) -> str:
        return self.known[self.entry].where_text if self.entry is not None and self.entry != OLD else ""

    def _case(self) -> Case:
        return self.case or witnessed_case(self.stream, self.group.failures.witness, self.known)

    def _first_case(self) -> Case:
        failures = self.group.failures
        return self.case or witnessed_case(self.stream, failures.first or failures.witness, self.known)

    def unshrunk(self) -> Filed:
        """Files the failure as it was seen. This needs no backend, so its repro is JAX source whatever the kind."""
        return self._file(self._case(), self.group.failures.witness.evidence, "not tried", self._known_where)

    def __call__(self, backend: Backend) -> list[Filed]:
        witness, entry = self.group.failures.witness, self.entry
        checker_type = StrictChecker if witness.is_strict else Checker
        search = Search(self._case(), witness.evidence, backend, self.known, entry, checker_type)
        start, element = time.monotonic(), witness.evidence.element
        # Sizes are only looked into if no single element shows the defect.
        search.deadline = start + self.seconds * (1 if element and element.inputs else _SHARE_FOR_SHRINKING)
        if entry is not None:
            # The baseline has a small case already. This one only has to be cheap to keep.
            if witness.evidence.symptom.kind == "mismatch" and witness.size > _SMALL_ENOUGH:
                search.points = _POINTS_FOR_A_KNOWN_ONE
                shrink(search)
            return [self.conclude(search, "not tried", self._known_where)]
        outcome = (
            "not tried" if self.is_widespread else shrink(search, SHAPE_PASSES if self.keeps_values else self.passes)
        )
        element, search.deadline = search.evidence.element, start + self.seconds
        if not (element and element.inputs and all(array.size == 1 for array in search.case.inputs.values())):
            where = self._sizes(search, outcome)
            return [self.conclude(search, outcome, where)]
        where = regions.by_values(self.group, search.case.inputs, self.stream.dtype)
        return self._by_region(search) or [self.conclude(search, outcome, where)]

    def _sizes(self, shrunk: Search, outcome: Outcome) -> str:
        # Each case that crashes or hangs costs a restart, and a part of a model has only the sizes that it has.
        if (
            outcome not in ("minimal", "out of budget")
            or self.graph
            or shrunk.evidence.symptom.kind in ("crash", "timeout")
        ):
            return ""
        witness = self.group.failures.witness
        redraw = None if witness.draw is None else partial(self.stream.case, index=witness.index, draw=witness.draw)
        return size_claims.describe(shrunk, redraw, is_minimal=outcome == "minimal")

    def _by_region(self, shrunk: Search) -> list[Filed]:
        """For an op of one real input that fails in ranges far apart, a finding for each. Otherwise none."""
        # A gate or a trace has one finding for a target, and a defect beyond its entry is one by being common.
        if len(self.group.failures.bands) != 1 or shrunk.case.drawn is None or self.note or self.graph:
            return []
        ((name, failing),) = self.group.failures.bands.items()
        tried = self.group.tried.get(name, Counter())
        separated = regions.separate(failing, tried)
        filed = []
        for number, region in enumerate(separated if len(separated) > 1 else []):
            if (search := self._start_in(region, name, shrunk)) is None:
                return []
            search.deadline = shrunk.deadline
            outcome = shrink(search)
            where = regions.describe(name, region, tried, self.stream.dtype)
            filed.append(self.conclude(search, outcome, where, number, {name: region}))
        return filed

    def _start_in(self, region: Region, name: str, shrunk: Search) -> Search | None:
        def is_inside(evidence: Evidence) -> bool:
            value = float(evidence.element.inputs[name]) if evidence.element else math.nan
            return min(region) <= int(bands.band_of(np.array(value))) <= max(region)

        search = Search(shrunk.case, shrunk.evidence, shrunk.backend, self.known)
        search.is_wanted = is_inside
        if not is_inside(shrunk.evidence):
            commonest = sorted(region.values(), key=lambda band: -band.values)[:4]
            starts = (sign * size for band in commonest for size in (band.low, band.high) for sign in band.signs)
            if not any(search.attempt({name: np.full(search.values[name].shape, start)}) for start in starts):
                return None
        return search

    def conclude(
        self, search: Search, outcome: Outcome, where: str, region: int = 0, failing: Mapping[str, Region] | None = None
    ) -> Filed:
        case, stablehlo = search.case, None
        repeats = (
            search.repeats() if search.entry is None and search.evidence.symptom is not Symptom.WITHDRAWN else None
        )
        # A program that JAX itself refuses has none.
        with contextlib.suppress(KernelError):
            stablehlo = Module(source_of(case.program), list(case.inputs.values()), search.backend.frontend).stablehlo
        filed = self._file(case, search.evidence, outcome, where, region, search.is_wanted, repeats, stablehlo)
        output = output_record(search)
        # A known finding is met every night, and has been looked at.
        name, is_new = filed.finding.id, filed.finding.status == "new" and not self.is_brief
        taken = (
            pictures.take(name, self._first_case, search, failing or self.group.failures.bands, self.stream)
            if is_new
            else {}
        )
        # A memory fault is in the kernel's own code, and so in no pass and no layer.
        may_be_the_compilers = (
            is_new and not self.is_widespread and not search.evidence.message.startswith(MEMORY_FAULT)
        )
        on_a_mesh = _on_a_mesh(search, is_new=may_be_the_compilers) if case.program.meshes else {}
        # The fault is then the partitioner's, which no other backend has and which can't be left out.
        may_be_the_compilers = may_be_the_compilers and "sharded" not in on_a_mesh
        blamed, changes = blame(search) if may_be_the_compilers else (None, "")
        if blamed and changes:
            blamed = blamed.model_copy(update={"hlo": f"repro/{name}.hlo.txt"})
            taken[f"repro/{name}.hlo.txt"] = changes.encode()
        layer = layer_of(case, search.evidence, search.backend) if may_be_the_compilers else None
        uses = primitives.used_by(search) if is_new and not self.graph else ()
        learnt = {"output": output, "blame": blamed, "layer": layer, "uses": uses, **on_a_mesh}
        learnt |= {"second_backend": name_of_the_second(search.backend)} if layer else {}
        return Filed(filed.finding.model_copy(update=learnt), filed.files | taken)

    def _file(
        self,
        case: Case,
        evidence: Evidence,
        outcome: Outcome,
        where: str,
        region: int = 0,
        holds: Callable[[Evidence], bool] | None = None,
        repeats: tuple[int, int] | None = None,
        lowered: StableHlo | None = None,
    ) -> Filed:
        stream, failures = self.stream, self.group.failures
        op, symptom = stream.op, evidence.symptom
        identity = repr((op, stream.dtype, stream.mode, symptom.value, evidence.cause, region))
        if self.entry is not None and not self.name:
            identity += "old" if self.entry == OLD else self.known[self.entry].digest
        identity += "" if self.exceeded_entry is None else f"beyond {self.exceeded_entry}"
        mode = "" if stream.mode == "jit" else f"{slug(stream.mode)}-"
        name = self.name or f"{slug(op)}-{stream.dtype}-{mode}{hashlib.sha256(identity.encode()).hexdigest()[:4]}"
        data = None if values.fits_inline(case) else f"repro/{name}.npz"
        commands, inputs = tuple[str, ...](), dict[str, bytes]()
        if lowered and self.options.kind == "iree":
            commands, inputs = tools.iree_commands(name, lowered, list(case.inputs.values()), self.options)
        candidates = [evidence, *([failures.worst] if holds is None or holds(failures.worst) else [])]
        finding = Finding(
            id=name,
            op=op,
            graph=self.graph,
            dtype=stream.dtype,
            mode=stream.mode,
            kind=symptom.kind,
            status="new" if self.entry is None else "known",
            entry=None if self.entry == OLD else self.entry,
            old=self.entry == OLD,
            flaky=evidence.is_flaky,
            note=self.note,
            shares=self.shares,
            exceeded_entry=self.exceeded_entry,
            ulps_per_step=failures.witness.ulps_per_step,
            is_strict=failures.witness.is_strict,
            symptom=symptom,
            where=where,
            message=evidence.message,
            cases=failures.cases,
            error_map=failures.error_map,
            worst=max(candidates, key=lambda evidence: evidence.excess).element,
            element=evidence.element,
            case=case_record(case, data),
            shrinking=outcome,
            repro=f"repro/{name}.py",
            repeats=repeats,
            stablehlo=f"repro/{name}.mlir" if lowered else None,
            commands=commands,
            spec=f"repro/{name}.yaml" if self.graph else None,
            mesh=next((mesh.sizes for mesh in case.program.meshes), None),
            call=_call(case.program) if case.program.has_primitives or _has_shardings(case) else "",
        )
        has_kernels = failures.witness.has_kernels
        texts = {finding.repro: script.script(finding, case, evidence, self.options, self.info, lowered, has_kernels)}
        texts |= {finding.stablehlo: lowered.text} if finding.stablehlo and lowered else {}
        texts |= {f"repro/{name}.sh": script.shell(finding)} if commands else {}
        if finding.spec:
            tensors = data and PurePath(data).name
            texts[finding.spec] = yaml_text(graph_spec.spec_data(case, graph_spec.name_of(self.graph), tensors))
        files = {path: text.encode() for path, text in texts.items()}
        files |= {f"repro/{file}": content for file, content in inputs.items()}
        return Filed(finding, files | ({data: values.archive(case)} if data else {}))


def _has_shardings(case: Case) -> bool:
    return case.program.is_graph and bool(case.program.shardings)


def _on_a_mesh(search: Search, *, is_new: bool) -> dict[str, object]:
    """Returns the fields of a finding whose case has a mesh."""
    fails_alone = meshes.fails_on_one_device(search)
    if fails_alone:
        return {"mesh": None}
    return {"sharded": meshes.looked_into(search, is_right_on_one_device=fails_alone is False)} if is_new else {}


def _call(program: Program) -> str:
    if program.written:
        return "the whole module, as it was written"
    *steps, result = computation(program)
    return "\n".join(steps or [result.removeprefix("return ")])
