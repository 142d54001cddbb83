"""Parses and tests one line of a baseline's `where`: the ranges and words that a fact may take."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.errors import abbreviate
from difftest.expectations.baseline.facts import word
from difftest.spec.yaml_reader import plain_scalar

_COMPARISONS: dict[str, Callable[[float], tuple[float, float]]] = {
    ">=": lambda edge: (edge, math.inf),
    ">": lambda edge: (math.nextafter(edge, math.inf), math.inf),
    "<=": lambda edge: (-math.inf, edge),
    "<": lambda edge: (-math.inf, math.nextafter(edge, -math.inf)),
}


@dataclass(frozen=True)
class Condition:
    """The values that one fact may take."""

    ranges: tuple[tuple[float, float], ...] = ()
    """The allowed ranges, with both ends included."""
    words: tuple[str, ...] = ()
    """The allowed choices. For a numeric fact, "nan" is such a word."""

    def holds(self, fact: Any) -> Array:
        if isinstance(fact, str):
            number = _number(fact)
            return np.asarray(fact in self.words or (number is not None and self.holds(number)))
        values = np.asarray(fact, float)
        inside = np.isnan(values) & ("nan" in self.words)
        for low, high in self.ranges:
            inside = inside | ((values >= low) & (values <= high))
        return np.asarray(inside)

    def items(self) -> list[str]:
        texts = [text_of(low) + (f" to {text_of(high)}" if high != low else "") for low, high in self.ranges]
        return [*texts, *self.words]


def text_of(number: float) -> str:
    short = f"{number + 0:g}"
    return re.sub(r"e\+?(-?)0*", r"e\1", short if float(short) == number else repr(number))


def _number(text: str) -> float | None:
    value = plain_scalar(text.strip())
    return float(value) if type(value) in (int, float) else None


def parse(written: Any) -> Condition:
    """Parses a list of ranges such as "2 to 5" or ">= 3", numbers and words. Raises ValueError."""
    if isinstance(written, dict) or written == []:
        raise ValueError("write a list of ranges, numbers or words, such as [-5 to -2, 0, nan].")
    ranges, words = [], []
    for item in written if isinstance(written, list) else word(written).split(","):
        text = word(item).strip()
        ends = [_number(end) for end in re.split(r"\s+to\s+|\s*\.\.\s*", text)]
        if (sign := re.fullmatch(r"([<>]=?)(.*)", text)) and (edge := _number(sign[2])) is not None:
            ranges.append(_COMPARISONS[sign[1]](edge))
        elif len(ends) <= 2 and ends[0] is not None and ends[-1] is not None and ends[0] <= ends[-1]:
            ranges.append((ends[0], ends[-1]))
        elif len(ends) > 1 or re.search("[<>]", text):
            raise ValueError(f"{abbreviate(text)!r} is not a range. Write the lower end first, as in -5 to 2.")
        else:
            words.append(text)
    return Condition(tuple(ranges), tuple(words))
