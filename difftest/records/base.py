"""Defines the base classes and helpers that all records share."""

import re
from typing import Any, TypeAlias

from pydantic import BaseModel, ConfigDict

Key: TypeAlias = tuple[str, str, str]
"""An op, a dtype and a mode."""


def cause_in(message: str) -> str:
    """Returns the key that groups an error: the start of its message, without shapes and other numbers."""
    return re.sub(r"[(\[{].*[)\]}]|0x[0-9a-f]+|[-+]?\d[\d.e]*", "", message.partition("\n")[0])[:100]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Target(Record):
    op: str
    dtype: str
    mode: str

    @property
    def key(self) -> Key:
        return self.op, self.dtype, self.mode


def named(key: Key) -> dict[str, Any]:
    return dict(zip(("op", "dtype", "mode"), key, strict=True))
