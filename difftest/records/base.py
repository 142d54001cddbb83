"""What all records share."""

import re
from typing import Any, TypeAlias

from pydantic import BaseModel, ConfigDict

Key: TypeAlias = tuple[str, str, str]
"""An op, a dtype and a mode."""


def cause_in(message: str) -> str:
    """Tells errors apart by the start of their message, without the shapes and other numbers in it."""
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
