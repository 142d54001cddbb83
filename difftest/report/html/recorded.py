"""Reads what a run's folder holds for a finding besides the journal. Any of it may be missing."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from difftest.numbers import JsonNumber
from difftest.records import Finding, Record
from difftest.runs import repro_setup


class Pictures(Record):
    """The data for the pictures of one finding, as triage/pictures.py writes it."""

    format: Literal[1] = 1
    pictures: list[dict[str, Any]] = Field(default_factory=list)
    failing: dict[str, list[tuple[JsonNumber, JsonNumber]]] = Field(default_factory=dict)
    """For each input of an elementwise op, the ranges in which it was seen to fail."""

    @property
    def dtype(self) -> str | None:
        """The dtype of the wrong output."""
        return next((str(picture["dtype"]) for picture in self.pictures if "dtype" in picture), None)


def text(folder: Path, name: str) -> str | None:
    """Returns a file's text, or None if it is missing or outside the folder.

    A page gets passed on, so a journal must not be able to put a file from elsewhere into it.
    """
    try:
        path = (folder / name).resolve()
        content = path.read_text("utf-8", "replace") if path.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError):
        return None
    return repro_setup.migrated(content) if content and path.suffix == ".py" else content


def pictures(folder: Path, finding: Finding) -> Pictures:
    try:
        return Pictures.model_validate_json(text(folder, f"repro/.pictures/{finding.id}.json") or "{}")
    except ValueError:
        return Pictures()
