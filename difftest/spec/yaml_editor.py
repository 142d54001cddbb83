"""Rewrites parts of a YAML file and keeps the comments, by splicing the text at the marks of PyYAML's composer."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import yaml

Layout: TypeAlias = Mapping[Any, "str | Layout | None"]
"""The parts that a mapping or a list is to have, in order, by key or by index. All other parts are removed.

A part is given as its new text (with its key, but with no dash), as a layout, or as None to stay as it was typed.
"""
Spellings: TypeAlias = Mapping[str, Callable[[str], str]]
"""For a top-level key, a function from a key below it, as typed, to the same key as a layout spells it."""


def edited(path: Path, layout: Layout, header: str, spellings: Spellings | None = None) -> str:
    """Returns the text of a valid file with the layout applied. An absent or empty file gets `header` as its comment.

    A removed part takes along the comments within it and right above it. Those above a blank line stay.
    """
    content = path.read_bytes() if path.exists() else b""
    text = content.decode(yaml.reader.Reader(content).encoding or "utf-8").removeprefix("\ufeff")
    source = _Source(re.sub(r"\r\n?", "\n", text if text.strip() else header), spellings or {})
    return "".join(f"{line}\n" for line in source.file_lines(layout))


class _Composer(yaml.composer.Composer, yaml.CBaseLoader):
    def __init__(self, text: str) -> None:
        yaml.CBaseLoader.__init__(self, text)
        yaml.composer.Composer.__init__(self)

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Gives an alias a node with its own marks, in place of the node of its anchor."""
        if self.check_event(yaml.AliasEvent):
            alias: Any = self.get_event()
            return yaml.ScalarNode("", alias.anchor, alias.start_mark, alias.end_mark)
        return super().compose_node(parent, index)


@dataclass
class _Part:
    """A key with its value, or an item of a list. `first` is the key's node, or the item's."""

    first: yaml.Node
    value: yaml.Node
    start: int
    end: int
    above: list[str]


class _Source:
    def __init__(self, text: str, spellings: Spellings) -> None:
        self.text, self.spellings = text, spellings
        self.line_starts = [0, *(found.end() for found in re.finditer("[\n\x85\u2028\u2029]", text)), len(text)]

    def file_lines(self, layout: Layout) -> Iterator[str]:
        roots = (node for node in yaml.compose_all(self.text, _Composer) if isinstance(node, yaml.MappingNode))
        parts, below = self.split(next(roots, None), 0, len(self.text))
        # The opening comment stays on top, whichever key comes first.
        head = next(iter(parts.values())).above if parts else below
        yield from head
        head.clear()
        yield from self.lines(parts, below, layout, "")

    def lines(self, parts: dict[Any, _Part], below: list[str], layout: Layout, indent: str) -> Iterator[str]:
        loose: list[str] = []
        for key, old in parts.items():
            if key in layout:
                old.above, loose = loose + old.above, []
            elif any(old.above) and "" in old.above:
                loose += old.above[: len(old.above) - old.above[::-1].index("")]
        for key, new in layout.items():
            part = parts.get(key)
            yield from part.above if part else ()
            if isinstance(new, Mapping):
                yield from self.section(key, part, new, indent)
                continue
            text = new
            if part and (new is None or re.fullmatch(r"(\s+#.*)?", self.typed(part).removeprefix(new))):
                text = self.typed(part)
            elif part:
                yield from (indent + comment for comment in self.comments_in(part))
            for number, line in enumerate(text.split("\n") if text else ()):
                dash = "" if isinstance(key, str) else "  " if number else "- "
                yield indent + dash + line if line else ""
        yield from loose + below

    def section(self, key: str, part: _Part | None, layout: Layout, indent: str) -> Iterator[str]:
        parts, below, comment = dict[Any, _Part](), list[str](), ""
        if part:
            start = self.offset(part.first.end_mark)
            if beside := re.compile(r"[ \t]*:([ \t]+#.*)").match(self.text, start):
                comment, start = beside[1], beside.end()
            parts, below = self.split(part.value, start, part.end)
        if key in self.spellings:
            parts = {self.spellings[key](name): each for name, each in parts.items()}
        yield f"{indent}{key}:{comment}"
        yield from self.lines(parts, below, layout, indent + "  ")

    def split(self, node: yaml.Node | None, start: int, end: int) -> tuple[dict[Any, _Part], list[str]]:
        """Returns the parts of the collection between two offsets, and the comments below the last."""
        parts = {}
        for index, item in enumerate(node.value if isinstance(node, yaml.CollectionNode) else ()):
            first, value = item if isinstance(item, tuple) else (item, item)
            begin = self.offset(first.start_mark)
            above, start = self.gap(start, begin), self.end_of(value)
            parts[index if first is value else first.value.strip()] = _Part(first, value, begin, start, above)
        return parts, self.gap(start, end)

    def offset(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def end_of(self, node: yaml.Node) -> int:
        """Returns the offset past a node and the comment beside it."""
        # The end mark of a block collection lies past the comments below it, and that of a block scalar on a new line.
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        start, end = self.offset(node.start_mark), self.offset(node.end_mark)
        end = start + len(self.text[start:end].rstrip())
        beside = re.compile(r"[ \t]+#.*").match(self.text, end)
        return beside.end() if beside else end

    def gap(self, start: int, end: int) -> list[str]:
        """Returns the comments and the blank lines in a stretch of the text that holds no scalar."""
        lines = self.text[start:end].split("\n")
        return [
            re.sub(r"^\s*[^#\s][^#]*", "", line).rstrip()
            for number, line in enumerate(lines)
            if "#" in line or (0 < number < len(lines) - 1 and not line.strip())
        ]

    def typed(self, part: _Part) -> str:
        """Returns the text of a part, moved to the left margin."""
        return re.sub(rf"\n {{0,{part.first.start_mark.column}}}", "\n", self.text[part.start : part.end])

    def comments_in(self, part: _Part) -> Iterator[str]:
        start = part.start
        for scalar in (*_scalars(part.first), *_scalars(part.value)):
            yield from filter(None, map(str.strip, self.gap(start, self.offset(scalar.start_mark))))
            start = self.offset(scalar.end_mark)
        yield from filter(None, map(str.strip, self.gap(start, part.end)))


def _scalars(node: Any) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for inner in node if isinstance(node, tuple) else node.value:
            yield from _scalars(inner)
