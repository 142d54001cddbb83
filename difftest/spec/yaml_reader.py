"""Reads a YAML file into plain data, and remembers the line of each value.

The data is built from the nodes of PyYAML's composer. `yaml.load` would read `1e-5` as text, `no` as false and
`010` as 8, let duplicate keys pass, and set no limit on nesting or on what aliases expand to.
"""

import gc
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

import yaml

from difftest.errors import Problem, SpecError, UsageError, abbreviate, did_you_mean

MAX_BYTES = 4 * 2**20
MAX_DEPTH = 32
MAX_VALUES = 1_000_000

Where: TypeAlias = tuple[str | int, ...]

# Deep enough for examples[i].inputs.x; the elements of an array would only cost memory.
_MARKED_DEPTH = 4
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?(0x[0-9a-f_]{1,64}|0b[01_]{1,128}|0o[0-7_]{1,64}|[0-9][0-9_]{0,400})")
_FLOAT = re.compile(r"[-+]?(([0-9][0-9_]*(\.[0-9_]*)?|\.[0-9]+)(e[-+]?[0-9]+)?|\.?inf|infinity|\.?nan)")
_TAGS = {"", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))}
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels."
_TOO_MANY = f"over the limit of {MAX_VALUES:,} values, with aliases expanded."
_SPLIT_EXPRESSION = "inside [...] or {...}, YAML splits an expression at its commas. Put it in quotes."
_NO_BREAK_SPACE = "a no-break space follows a key on this line. Put a plain space in its place."
_PASTED = {
    rb"(?m)^(\xef\xbb\xbf)?```": "this line is a Markdown code fence. Remove the fences around the file.",
    rb"\w:\xc2\xa0": _NO_BREAK_SPACE,
}
_SYNTAX_HINTS = [
    (r"^\s*\t", "Indent with spaces, not tabs."),
    (r"[:\[,]\s*#\*?\w", "'#' starts a comment: put the shape in quotes."),
    (r"[:\[,]\s*\*", "A value that starts with '*' needs quotes, such as \"*batch n\"."),
    (r"\blambda\b.*:", "An expression that contains ': ' needs quotes."),
    (r"^\s*(numpy|jax|mpmath|prepare|undefined|compare)\s*:", "Put the whole expression in quotes."),
]


@dataclass
class Document:
    """The data of one file, or of several joined by `extends`."""

    data: dict[str, Any] = field(default_factory=dict)
    marks: dict[Where, tuple[str, int]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def report(self, where: Where, cause: str) -> None:
        self.problems.append(locate(self.marks, where, cause))


def locate(marks: dict[Where, tuple[str, int]], where: Where, cause: str) -> Problem:
    """Returns a problem on the line of `where`, or else of the nearest thing that contains it."""
    while where not in marks:
        where = where[:-1]
    return Problem(*marks[where], cause)


@lru_cache(maxsize=4096)
def plain_scalar(text: str) -> Any:
    """Returns the value of an unquoted scalar. Only `true` and `false` are booleans, and `-0` keeps its sign."""
    word = text.lower()
    if word in _WORDS:
        return _WORDS[word]
    word = word.replace("\N{MINUS SIGN}", "-")
    try:
        if _INTEGER.fullmatch(word):
            number = int(word, 0 if re.search("[xbo]", word) else 10)
            return -0.0 if number == 0 and word.startswith("-") else number
        if _FLOAT.fullmatch(word):
            return float(word.replace(".inf", "inf").replace(".nan", "nan"))
    except ValueError:
        pass
    return text


def _is_blank(path: Path) -> bool:
    """Whether the file has nothing in it but comments."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return all(line.lstrip()[:1] in ("", "#") for line in file.read(MAX_BYTES + 1).splitlines())


def read(path: Path, *, what: str = "spec", keys: str = "op, inputs and impl", max_bytes: int = MAX_BYTES) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise SpecError(Problem(str(path), 1, f"cannot read the file: {error.strerror}.")) from None
    if len(content) > max_bytes:
        raise SpecError(Problem(str(path), 1, f"the file is over the limit of {max_bytes >> 20} MiB."))
    loader = _Loader(str(path), content)
    try:
        with _collector_paused():
            return loader.only_document(what, keys)
    except yaml.reader.ReaderError as error:
        loader.refuse(content.count(b"\n", 0, error.position) + 1, f"the file is not UTF-8 text ({error.reason}).")
    except yaml.MarkedYAMLError as error:
        # YAML would report the leftovers of copying from a page as something else, or lines later.
        for pattern, cause in _PASTED.items():
            if found := re.search(pattern, content):
                loader.refuse(content.count(b"\n", 0, found.start()) + 1, cause)
        # An unclosed bracket or quote is noticed lines after the one that opened it.
        unclosed = error.context and re.search("flow|quoted|simple key", error.context)
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        line = mark.line + 1 if mark else 1
        cause = " ".join(filter(None, [error.problem, error.context]))
        if "nesting depth" in cause:  # The parser looks ahead, and has a limit of its own.
            loader.refuse(line, _TOO_DEEP)
        loader.refuse(line, f"not valid YAML: {cause}.{loader.hint(line)}")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The garbage collector would scan a large file's nodes again and again, which triples the time to read it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _Loader(yaml.CBaseLoader):
    def __init__(self, file: str, content: bytes) -> None:
        super().__init__(content)
        self.file, self.content = file, content
        self.document = Document(marks={(): (file, 1)})
        self.depth = self.nodes = self.values = self.deepest = 0
        self.collections: dict[yaml.Node, tuple[Any, int, int]] = {}
        """The data of each list and mapping, its count of values and its depth, which an alias takes over."""

    def descend_resolver(self, parent: Any, index: Any) -> None:
        """Stops the composer at the limits. It calls this before each node, and recurses in C with no limit."""
        self.nodes += 1
        # Keys are nodes too, and are not counted as values.
        if self.depth > MAX_DEPTH or self.nodes > 2 * MAX_VALUES:
            self.refuse(_line(parent), _TOO_DEEP if self.depth > MAX_DEPTH else _TOO_MANY)
        self.depth += 1

    def ascend_resolver(self) -> None:
        self.depth -= 1

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        """Leaves a node without a tag unless the file gives one."""
        return ""

    def only_document(self, what: str, keys: str) -> Document:
        while self.check_node():
            node: Any = self.get_node()
            if (value := self.data(node, (), _line(node))) is None:
                continue
            if self.document.data:
                self.refuse(_line(node), f"a second document starts here. A file holds one {what}.")
            if not isinstance(value, dict):
                self.refuse(_line(node), f"a {what} is a mapping with the keys {keys}.")
            self.document.data = value
        self.collections.clear()
        if not self.document.data:
            self.refuse(1, f"the file is empty. A {what} needs the keys {keys}.")
        return self.document

    def refuse(self, line: int, cause: str) -> NoReturn:
        raise SpecError(*self.document.problems, Problem(self.file, line, cause)) from None

    def refuse_a_run_on_key(self, node: yaml.ScalarNode) -> None:
        """A key that a no-break space follows is one text to YAML, together with its value."""
        if not node.style and re.match(r"\w+:\xa0", node.value):
            line = self.content.splitlines()[node.start_mark.line].decode(errors="replace")
            if not line[: node.start_mark.column].rstrip().endswith(":"):
                self.refuse(_line(node), _NO_BREAK_SPACE)

    def hint(self, line: int) -> str:
        text = b"".join(self.content.splitlines()[line - 1 : line]).decode(errors="replace")[:1000]
        return next((f" {hint}" for pattern, hint in _SYNTAX_HINTS if re.search(pattern, text)), "")

    def count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH or self.values > MAX_VALUES:
            self.refuse(line, _TOO_DEEP if depth > MAX_DEPTH else _TOO_MANY)

    def data(self, node: yaml.Node, where: Where, line: int) -> Any:
        if 0 < len(where) <= _MARKED_DEPTH:
            self.document.marks[where] = (self.file, line)
        if node.tag not in _TAGS:
            self.refuse(_line(node), f"the tag {abbreviate(node.tag)!r} is not allowed in a spec.")
        if isinstance(node, yaml.ScalarNode):
            self.count(1, len(where), line)
            return self.scalar(node, where)
        if node in self.collections:
            value, values, depth = self.collections[node]
            self.count(values, len(where) + depth, line)
            return value
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self.count(1, len(where), line)
        value = self.sequence(node, where) if isinstance(node, yaml.SequenceNode) else self.mapping(node, where)
        self.collections[node] = value, self.values - values_before, self.deepest - len(where)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def scalar(self, node: yaml.ScalarNode, where: Where) -> Any:
        if node.style or node.tag.endswith(":str"):
            return node.value
        if "\xa0" in node.value:
            self.refuse_a_run_on_key(node)
        if not node.value and where[-1:] == ("shape",) and (hint := self.hint(_line(node))):
            self.document.problems.append(Problem(self.file, _line(node), f"the shape is missing.{hint}"))
        return plain_scalar(node.value)

    def sequence(self, node: yaml.Node, where: Where) -> list[Any]:
        items = [self.data(item, (*where, index), _line(item)) for index, item in enumerate(node.value)]
        if _splits_an_expression(items):
            self.refuse(_line(node), _SPLIT_EXPRESSION)
        return items

    def mapping(self, node: yaml.Node, where: Where) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key_node, value_node in node.value:
            line = _line(key_node)
            if not isinstance(key_node, yaml.ScalarNode):
                self.refuse(line, f"a key must be a plain name.{self.hint(line)}")
            if "\xa0" in (key := key_node.value.strip()):
                self.refuse_a_run_on_key(key_node)
            value = self.data(value_node, (*where, key), line)
            if value is None and _unbalanced(key) < 0:
                self.refuse(line, _SPLIT_EXPRESSION)
            if key == "<<":
                merged = self.merge(value, line) | merged
                continue
            if key in lines:
                cause = f"duplicate key {abbreviate(key)!r}, first given on line {lines[key]}."
                self.document.problems.append(Problem(self.file, line, cause))
            lines.setdefault(key, line)
            entries[key] = value
        return merged | entries

    def merge(self, value: Any, line: int) -> dict[str, Any]:
        sources = value if isinstance(value, list) else [value]
        if not all(isinstance(source, dict) for source in sources):
            self.refuse(line, "'<<' merges a mapping or a list of mappings.")
        return {key: item for source in reversed(sources) for key, item in source.items()}


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _unbalanced(text: str) -> int:
    return text.count("(") - text.count(")")


def _splits_an_expression(items: list[Any]) -> bool:
    balances = [_unbalanced(item) for item in items if isinstance(item, str)]
    return any(balances) and sum(balances) == 0


def read_versioned(path: Path, what: str, keys: Sequence[str], newest: int, max_bytes: int = MAX_BYTES) -> Document:
    """Reads a baseline or a gate file, and reports an unknown key or format. Raises UsageError for a newer format."""
    if _is_blank(path):
        return Document()
    document = read(path, what=what, keys=" and ".join(keys[:2]), max_bytes=max_bytes)
    found = document.data.get("format", newest)
    if type(found) is int and found > newest:
        raise UsageError(f"{path} has format {found}. This difftest reads up to {newest}: upgrade it.")
    if str(found) not in (known := [str(number) for number in range(1, newest + 1)]):
        document.report(("format",), f"the format must be {' or '.join(known)}, not {found!r}.")
    for key in set(document.data) - set(keys):
        hint = did_you_mean(key, keys) or f" A {what} has the keys {', '.join(keys)}."
        document.report((key,), f"unknown key {abbreviate(key)!r}.{hint}")
    return document
