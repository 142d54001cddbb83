"""The format of the files in defects/, each of which has the defects of one topic."""

import datetime
import hashlib
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, Field

FOLDER = Path(__file__).with_name("defects")

Harm = Literal["ordinary", "fatal", "exception", "derivative", "edge", "digits", "zero"]
"""From the most harmful to the least. The page explains each."""
Link = Annotated[str, Field(pattern=r"^https://\S+$")]
_VALUE = r"^(True|False|nan|-?inf|-?\d+(\.\d*)?(e[-+]?\d+)?)$"


class Defect(BaseModel, frozen=True, extra="forbid"):
    ops: tuple[str, ...] = Field(min_length=1)
    cause: str
    repro: str
    """An expression on the names of preamble.txt, whose value is one real scalar."""
    right: str = Field(pattern=_VALUE)
    harm: Harm
    ulps: int | None = None
    """How far from `right` a result may be, where the default is too strict or lets the wrong value pass."""
    flushed: str | None = Field(default=None, pattern=_VALUE)
    """The result if a subnormal is taken for zero, which JAX documents, and so is right too."""
    lacking: str | None = None
    """Part of the message with which a version that lacks the feature refuses the repro."""
    reported: Link | None = None
    documented: Link | None = None
    searched: datetime.date | None = None
    """When the trackers and the documentation were searched for it in vain."""

    @property
    def anchor(self) -> str:
        return f"{self.ops[0]}-{hashlib.sha256(self.repro.encode()).hexdigest()[:4]}"


class Topic(BaseModel, frozen=True, extra="forbid"):
    title: str
    note: str = ""
    defects: tuple[Defect, ...]


def load_topics(folder: Path = FOLDER) -> list[Topic]:
    return [Topic.model_validate(yaml.safe_load(path.read_text())) for path in sorted(folder.glob("*.yaml"))]


def defects_of(topics: list[Topic]) -> list[Defect]:
    return [defect for topic in topics for defect in topic.defects]
