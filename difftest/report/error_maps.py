"""Words the map of an error: how much is wrong, where, and what the values look like."""

import math

from difftest.records import Element, ErrorMap, Period

_NEARLY_ALL = 0.8
"""A range that covers this share of an axis is not worth naming, since a few elements are right by chance."""
_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def sentence(error_map: ErrorMap | None, element: Element | None) -> list[str]:
    """Returns no sentence for a small output, or where the wrong elements only show which values were drawn."""
    if error_map is None or error_map.wrong.of < 8 or (element and element.inputs and not _is_striking(error_map)):
        return []
    wrong, output = error_map.wrong, f"output {error_map.output}" if error_map.output else "the output"
    share = f"{100 * wrong.elements / wrong.of:.3g}%"
    counted = (
        f"First seen in {wrong.elements:,} of {wrong.of:,} elements ({share}) of {output}, {list(error_map.shape)}"
    )
    places = ", ".join(filter(None, (_place(error_map, axis) for axis in range(len(wrong.axes)))))
    look = {"": "", "all zero": " It is all zero.", "all NaN": " It is all NaN.", "wholly wrong": ""}.get(
        error_map.look, f" The values there are {error_map.look}."
    )
    return [f"{counted}: {places}.{look}" if places else f"{counted}.{look}"]


def _is_striking(error_map: ErrorMap) -> bool:
    """Whether the wrong elements recur, have one look or fill a block, none of which the drawn values would cause."""
    wrong = error_map.wrong
    box = math.prod(span[1] - span[0] if span else size for span, size in zip(wrong.axes, error_map.shape, strict=True))
    is_a_block = 8 <= wrong.elements == box < wrong.of
    return is_a_block or error_map.period is not None or error_map.look.startswith(("all", "scaled"))


def _place(error_map: ErrorMap, axis: int) -> str:
    span, size = error_map.wrong.axes[axis], error_map.shape[axis]
    if error_map.period and error_map.period.axis == axis:
        return _periodic(error_map.period)
    if span is None or (size > 8 and span[1] - span[0] > _NEARLY_ALL * size):
        return ""
    start, stop = span
    indexes = f"index {start}" if stop - start == 1 else f"indexes {start} to {stop - 1}"
    last = " (the last)" if stop - start == 1 else f" (the last {stop - start})"
    return f"{indexes} of axis {axis}{last if stop == size else ''}"


def _periodic(period: Period) -> str:
    if period.length > 1:
        return f"{period.length} indexes in every {period.every} of axis {period.axis}, from {period.start}"
    suffix = "th" if 10 < period.every % 100 < 14 else _SUFFIXES.get(period.every % 10, "th")
    return f"every {period.every}{suffix} index of axis {period.axis}, from {period.start}"
