"""The shape notation: "m k", "*batch n", "#*s", "*pre a*b *post"."""

import ast
import keyword
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from difftest.spec import captured, expressions
from difftest.spec.schema import Dim, SpecFile

MAX_RANK = 32
MAX_ELEMENTS = captured.MAX_ELEMENTS

_FUNCTIONS = {"min": min, "max": max, "len": len, "sum": sum}
_ARITHMETIC = (
    *(ast.Expression, ast.Name, ast.Load, ast.Constant, ast.Call, ast.Subscript, ast.Tuple),
    *(ast.BinOp, ast.UnaryOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.USub),
)


@dataclass(frozen=True)
class Term:
    """One word of a shape: an axis, or any number of axes if it is variadic."""

    text: str
    variadic: bool = False
    broadcasts: bool = False

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()

    @property
    def names(self) -> list[str]:
        """The names in the term, in the order written, without those of functions."""
        return list(dict.fromkeys(re.findall(r"\b[^\W\d]\w*\b(?!\()", self.text)))

    def size(self, values: Mapping[str, Any]) -> Any:
        # Parsing has made sure that this is only arithmetic.
        return eval(self.text, {"__builtins__": _FUNCTIONS, **values})


@lru_cache(maxsize=4096)
def parse(shape: str, owner: str) -> tuple[Term, ...]:
    """Returns the terms in the shape of the input `owner`. Raises ValueError with a message for the spec's author."""
    words = _words(shape)
    if len(words) > MAX_RANK:
        raise ValueError(f"the shape has more axes than the limit of {MAX_RANK}.")
    return tuple(_term(word, f"_{owner}_{index}") for index, word in enumerate(words))


def _words(shape: str) -> list[str]:
    text = shape.strip()
    if wrapped := re.fullmatch(r"\(([^()]*)\)|\[(.*)\]", text):
        text = wrapped[1] or wrapped[2] or ""
    # "a * b" is a product, while "a *b" ends in a variadic.
    text = re.sub(r" (\*|//|[-+%]) ", r"\1", " ".join(text.split()))
    words, depth = [""], 0
    for character in text:
        depth += (character in "([") - (character in ")]")
        if depth == 0 and character in ", ":
            words.append("")
        elif character != " ":
            words[-1] += character
    return [word for word in words if word]


def _term(word: str, anonymous: str) -> Term:
    if word == "...":
        return Term(anonymous, variadic=True)
    text = word.lstrip("#*")
    prefix = word[: len(word) - len(text)]
    text = text.rpartition("=")[2]
    term = Term(anonymous if text == "_" else text, "*" in prefix, "#" in prefix)
    if term.variadic and not term.is_name:
        raise ValueError(f"in a shape, '*' goes before a name, as in '*batch', not {word!r}.")
    if keyword.iskeyword(text) or not _is_arithmetic(text):
        raise ValueError(f"{word!r} is not a size. Use a name, a whole number, or + - * // % min max of those.")
    return term


def _is_arithmetic(text: str) -> bool:
    try:
        nodes = list(ast.walk(expressions.parse(text)))
    except ValueError:
        return False
    return not text.startswith("-") and all(
        isinstance(node, _ARITHMETIC)
        and not (isinstance(node, ast.Constant) and type(node.value) is not int)
        and not (isinstance(node, ast.Call) and ast.unparse(node.func) not in _FUNCTIONS)
        for node in nodes
    )


def terms_by_input(spec: SpecFile) -> dict[str, tuple[Term, ...]]:
    return {name: parse(entry.shape, name) for name, entry in spec.inputs.items()}


def all_dims(spec: SpecFile) -> dict[str, Dim]:
    """Returns every dim in the order drawn: those that only shapes name, then those under `dims`."""
    named = [name for terms in terms_by_input(spec).values() for term in terms for name in term.names]
    unbounded = [name for name in named if name not in spec.dims and name not in spec.attrs]
    return dict.fromkeys(unbounded, Dim.model_construct()) | spec.dims


def variadics(spec: SpecFile) -> set[str]:
    starred = {term.text for terms in terms_by_input(spec).values() for term in terms if term.variadic}
    return (starred - set(spec.attrs)) | {name for name, dim in spec.dims.items() if dim.rank}
