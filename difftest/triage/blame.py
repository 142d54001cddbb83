"""Finds the XLA passes to blame for a finding that doesn't show eagerly: the fewest whose removal fixes it."""

import itertools
import re
import tempfile
import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from difftest.backends.process import ProcessBackend
from difftest.errors import DifftestError
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case
from difftest.program.source import source_of
from difftest.records import JAX, Blame, Symptom
from difftest.triage.shrink.search import OutOfBudgetError, Search

_POINTS = 300
"""The budget for blaming one finding. A compile costs one point."""
_POINTS_FOR_A_DEATH = {"crash": 10, "timeout": 30}
_MOST_ROUNDS = 4
_LEAST_SECONDS = 3
_MOST_CHANGES_SHOWN = 6
_NEEDED = re.compile(
    "layout-assignment|copy-insertion|flatten-call-graph|.*(expander|decomposer|wrapper|remover)|shardy.*"
)
"""Passes without which XLA can't compile, or gives wrong numbers. They are tried last, and only on their own."""
_DUMP = re.compile(r"(?P<module>module_\d+)\..*\.(?P<number>\d{4,})\..*\.after_(?P<after>.+)\.before_.*\.txt")
_CLUTTER = re.compile(
    r", (metadata|backend_config|allow_spmd_\w+)=\{.*\}"
    r"|^(FileNames|FunctionNames|FileLocations|StackFrames)\n(.+\n)*\n*",
    re.MULTILINE,
)


class Change(NamedTuple):
    """One run of a pass that changed a module."""

    name: str
    before: str
    after: str


def blame(search: Search) -> tuple[Blame | None, str]:
    """Returns the passes to blame, with the HLO before and after them.

    The blame is None if the finding shows eagerly too, or if that can't be determined.
    """
    stack, backend = stack_of(search.program.mode), search.backend
    # A compiler that lacks a pass may crash, which only a backend in another process survives.
    is_xla = isinstance(backend, ProcessBackend) and backend.options.kind == JAX
    can_tell = is_xla and not backend.other and search.evidence.symptom is not Symptom.WITHDRAWN
    if not can_tell or stack.runner.name == "eager" or search.runs_per_try > 1:
        return None, ""
    trials = _Trials(search)
    try:
        if not trials.passes(replace(search.case, program=replace(search.program, mode=stack.run_by("eager")))):
            return None, ""
        start, changes = time.monotonic(), trials.changes(())
        trials.seconds = max(_LEAST_SECONDS, 5 * (time.monotonic() - start))
        if not trials.has_dumped:  # This JAX takes no options for one compile.
            return None, ""
    except OutOfBudgetError:
        return None, ""
    alone: list[str] = []
    try:
        # The last is the likeliest: an earlier pass may only have made the pattern that a later one gets wrong.
        for name in sorted(_names(changes[::-1]), key=lambda name: bool(_NEEDED.fullmatch(name))):
            if not (alone and _NEEDED.fullmatch(name)) and trials.is_mended([name]):
                alone.append(name)
            if alone and search.evidence.symptom.kind in _POINTS_FOR_A_DEATH:
                break
        passes = alone[:1] or trials.fewest_together(changes)
    except OutOfBudgetError:
        if not (passes := alone[:1]):
            return Blame(passes=(), is_complete=False), ""
    shown = [change for change in changes if change.name in passes][:_MOST_CHANGES_SHOWN]
    text = "".join(f"// before {name}\n{before}\n\n// after {name}\n{after}\n\n" for name, before, after in shown)
    return Blame(passes=tuple(passes), others=tuple(alone[1:])), text


def _names(changes: Sequence[Change]) -> list[str]:
    return list(dict.fromkeys(change.name for change in changes))


class _Trials:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.points = _POINTS
        self.has_dumped = False
        self.seconds = search.backend.options.timeout

    def passes(self, case: Case, **options: object) -> bool:
        """Says whether the case has no new failure of any kind. A compiler without a pass can be wrong in new ways."""
        search = self.search
        if self.points <= 0 or time.monotonic() > search.deadline:
            raise OutOfBudgetError
        try:
            checker = Checker(case.program, search.known)
            checker.source = replace(source_of(case.program, options), seconds=self.seconds)
            verdict = checker.check(case, search.backend)
        except (DifftestError, UnsupportedError):
            return False
        self.points -= 1 + sum(
            _POINTS_FOR_A_DEATH.get(mismatch.evidence.symptom.kind, 0) for mismatch in verdict.mismatches
        )
        return all(mismatch.entry is not None for mismatch in verdict.mismatches)

    def is_mended(self, without: Collection[str]) -> bool:
        return self.passes(self.search.case, xla_disable_hlo_passes=",".join(without))

    def changes(self, without: Collection[str]) -> list[Change]:
        with tempfile.TemporaryDirectory(prefix="difftest-") as folder:
            options = {"xla_disable_hlo_passes": ",".join(without)} if without else {}
            self.passes(
                self.search.case, xla_dump_to=folder, xla_dump_hlo_pass_re=".+", xla_dump_hlo_as_text=True, **options
            )
            self.has_dumped = any(Path(folder).iterdir())
            return list(_changes_in(Path(folder)))

    def fewest_together(self, changes: Sequence[Change]) -> list[str]:
        """Returns a minimal set of optional passes whose removal fixes the case, or an empty list.

        Disabling some passes gives others work to do, so it takes several rounds.
        """
        without: list[str] = []
        for _ in range(_MOST_ROUNDS):
            fresh = [name for name in _names(changes) if name not in without and not _NEEDED.fullmatch(name)]
            if not fresh:
                break
            without += fresh
            if self.is_mended(without):
                for name in list(without):
                    if len(without) > 1 and self.is_mended(rest := [other for other in without if other != name]):
                        without = rest
                return without
            changes = self.changes(without)
        return []


def _changes_in(folder: Path) -> Iterator[Change]:
    dumps = [match for path in folder.iterdir() if (match := _DUMP.fullmatch(path.name))]
    dumps.sort(key=lambda match: (match["module"], int(match["number"])))
    texts = ((match, _CLUTTER.sub("", (folder / match.string).read_text(errors="replace")).strip()) for match in dumps)
    for (earlier, before), (later, after) in itertools.pairwise(texts):
        if before != after and earlier["module"] == later["module"] and later["after"] != "pipeline-start":
            yield Change(later["after"], before, after)
