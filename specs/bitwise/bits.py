"""The same bits, read as another kind of integer."""

from typing import Any


def width(x: Any) -> int:
    return int(8 * x.itemsize)


def signed(x: Any) -> Any:
    return x.astype(f"i{x.itemsize}")


def unsigned(x: Any) -> Any:
    return x.astype(f"u{x.itemsize}")
