"""Errors that end a command with a message and an exit code, never with a traceback."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from difftest.redaction import inherited_secrets, redactor

OUR_BUG = "This is a bug in difftest, not a finding."


class Exit(IntEnum):
    """The exit codes of a command."""

    OK = 0
    NEW_FINDING = 1
    BAD_INPUT = 2
    NOT_DONE = 3
    INTERRUPTED = 130


@dataclass(frozen=True, order=True)
class Problem:
    """One fault in a spec file."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class DifftestError(Exception):
    """The base of the errors that are reported as a message and an exit code."""

    exit_code = Exit.NOT_DONE


class UsageError(DifftestError):
    """The user's arguments or files are wrong."""

    exit_code = Exit.BAD_INPUT


class JobError(DifftestError):
    """The user's arguments and files are right, but the job could not be done."""


class SpecError(UsageError):
    """Every fault found in one or more specs."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(set(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def closest(word: str, known: Iterable[str]) -> str | None:
    by_lower = {name.lower(): name for name in sorted(known)}
    matches = difflib.get_close_matches(word.lower()[:100], by_lower, n=1)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Returns a sentence to append to a message, or "" when no known name is near."""
    match = closest(word, known)
    return f" Did you mean {match!r}?" if match else ""


def describe(error: BaseException) -> str:
    """Returns the type and the message of an exception from a user's code, without any secret that it quotes."""
    text = continued(redactor(inherited_secrets())(str(error)).strip())
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def abbreviate(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def continued(text: str) -> str:
    """Marks each line after the first, so that it can't be taken for a line of difftest's."""
    return re.sub(r"\n(?!  \| )", "\n  | ", text)


def printable(text: str) -> str:
    """Escapes what a terminal or a CI service would obey, so that the text of a spec or a backend stays text.

    GitHub reads a command from a line that begins with `::` after any blanks. It, Azure and TeamCity also read one
    from `##[`, `##vso[` or `##teamcity[` anywhere in a line.
    """
    text = text.replace("\t", "  ")
    if not text.replace("\n", "").isprintable():
        text = "".join(c if c.isprintable() or c == "\n" else c.encode("unicode_escape").decode() for c in text)
    return re.sub(r"(?m)^( *)(?=::)|(#)(?=#\w*\[)", r"\1\2\\", text) if "::" in text or "##" in text else text
