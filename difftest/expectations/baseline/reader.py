"""Reads a baseline, and says on which line anything is wrong."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from difftest import dtypes
from difftest.errors import SpecError, UsageError, did_you_mean
from difftest.expectations.baseline import facts, witnesses
from difftest.expectations.baseline.entry import FORMAT, Entry, StoredCase
from difftest.program.modes.stack import MODES, stack_of
from difftest.records import Accepted, Key, Support
from difftest.spec import files, shapes, validation, yaml_reader
from difftest.spec.schema import OpSpec
from difftest.spec.yaml_reader import Document, Where

_KEYS = ("format", "entries", "works", "unsupported")
_FACTS_OF_ANY_OP = ("expected", "elements", "by_element", facts.EXTREMITY)


@dataclass(frozen=True)
class Baseline:
    """The contents of a baseline file."""

    entries: dict[int, Entry]
    """The entries, by their position in the file."""
    document: Document
    works: frozenset[Key] = frozenset()
    """The targets that the backend supports, and so may not stop supporting."""
    unsupported: frozenset[Key] | None = None
    """The targets that the backend is known to lack, or None if the file has no such key."""

    def about(self, specs: Sequence[OpSpec]) -> "Baseline":
        """Returns the baseline with only the entries for these specs.

        Raises SpecError if a `where` names something that its op doesn't have, and so could never hold.
        """
        by_op = {spec.op: spec for spec in specs}
        entries = {index: entry for index, entry in self.entries.items() if entry.op in by_op}
        for index, entry in entries.items():
            spec = by_op[entry.op]
            known = {*spec.inputs, *spec.attrs, *shapes.all_dims(spec), *MODES, *_FACTS_OF_ANY_OP}
            for name in entry.where:
                if name.partition(".")[0] not in known:
                    cause = f"{entry.op} has no input, dim or attr {name!r}.{did_you_mean(name, known)}"
                    self.document.report(("entries", index, "where", name), cause)
        if self.document.problems:
            raise SpecError(*self.document.problems)
        return replace(self, entries=entries)

    def support(self, targets: Collection[Key]) -> Support:
        """Returns what the baseline says about the backend's support for these targets."""
        if self.unsupported is None and self.works:
            return Support(working=tuple(sorted({key[:2] for key in self.works} & {key[:2] for key in targets})))
        return Support(unsupported=tuple(sorted((self.unsupported or frozenset()).intersection(targets))))

    def summaries(self) -> dict[int, Accepted]:
        return {
            index: Accepted(
                headline=entry.headline,
                line=yaml_reader.locate(self.document.marks, ("entries", index), "").line,
                reason=entry.reason,
                link=entry.link,
                digest=entry.digest,
            )
            for index, entry in self.entries.items()
        }


EMPTY = Baseline({}, Document())


def load(path: Path) -> Baseline:
    """Reads a baseline. Raises UsageError if the file is missing or not valid."""
    if not files.is_file(path):
        raise UsageError(f"there is no baseline {path}. `difftest baseline accept RUN_DIR --baseline FILE` makes one.")
    document = yaml_reader.read_versioned(path, "baseline", _KEYS, FORMAT)
    listed = document.data.get("entries") or []
    if not isinstance(listed, list):
        document.report(("entries",), "entries must be a list, with '- ' before each.")
    entries = {}
    for index, written in enumerate(listed if isinstance(listed, list) else []):
        try:
            entries[index] = witnesses.with_files_read(Entry.model_validate(written), path.parent)
        except ValidationError as error:
            for where, cause in _faults(error):
                document.report(("entries", index, *where), cause)
        except ValueError as error:
            document.report(("entries", index, "witness"), f"the witness is not valid: {error}")
    works = frozenset(_targets(document, "works"))
    unsupported = frozenset(_targets(document, "unsupported")) if "unsupported" in document.data else None
    if document.problems:
        raise SpecError(*sorted(document.problems)[: validation.MAX_PROBLEMS])
    return Baseline(entries, document, works, unsupported)


def _targets(document: Document, name: str) -> Iterator[Key]:
    by_op, form = document.data.get(name) or {}, "write it as OP: {jit eager: [floats, int32]}."
    if not isinstance(by_op, dict):
        document.report((name,), form)
    for op, by_modes in by_op.items() if isinstance(by_op, dict) else ():
        try:
            for modes, names in by_modes.items():
                found = dtypes.expand_all(names if isinstance(names, list) else names.split(","))
                yield from ((op, dtype, stack_of(mode).name) for mode in modes.split() for dtype in found)
        except (ValueError, AttributeError) as error:
            document.report((name, op), str(error) if isinstance(error, ValueError) else form)


def _faults(error: ValidationError) -> Iterator[tuple[Where, str]]:
    for detail in error.errors(include_url=False):
        where = detail["loc"]
        if detail["type"] == "extra_forbidden":
            keys = (StoredCase if len(where) > 1 else Entry).model_fields
            hint = did_you_mean(str(where[-1]), keys) or f" The keys here are {', '.join(keys)}."
            yield where, f"unknown key {where[-1]!r}.{hint}"
        elif where or detail["type"] == "value_error":
            yield where, validation.cause_of(detail)
        else:
            yield where, "an entry is a mapping with the keys op, dtype and symptom."
