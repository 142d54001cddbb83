"""Says which variables may be recorded with their values, and takes the values of all others out of a message."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import quote

_STEERS_A_COMPILER = re.compile(
    r"(JAX|XLA|TF_XLA|TF_CPP)_\w+|LIBTPU_INIT_ARGS|NVIDIA_TF32_OVERRIDE|CUBLAS_WORKSPACE_CONFIG|NPY_DISABLE_CPU_FEATURES"
    r"|(CUDA|HIP|ROCR)_VISIBLE_DEVICES|(OMP|MKL|OPENBLAS)_NUM_THREADS|(ONEDNN|DNNL)_(MAX_CPU_ISA|DEFAULT_FPMATH_MODE)"
)
_NAMES_A_CREDENTIAL = re.compile(r"(?i)(token|secret|passw(or)?d|credential|(^|_)(pass|auth|pin|pat))s?(_|$)|key$")
_URL_PASSWORD = re.compile(r"://[^/\s:@]*:([^/\s]+)@")

_SHORTEST = 4
"""A shorter value, such as 0 or on, is in many a message that has nothing to do with it."""
_WORD = 8
"""A value that is shorter than this is only looked for as a whole word."""
_LONG = 12


def is_public(name: str, value: str) -> bool:
    """Whether a variable is known to steer a compiler, and shows no sign of holding a credential."""
    return bool(_STEERS_A_COMPILER.fullmatch(name)) and not _is_a_credential(name, value)


def _is_a_credential(name: str, value: str) -> bool:
    return bool(_NAMES_A_CREDENTIAL.search(name) or _URL_PASSWORD.search(value))


def inherited_secrets() -> list[tuple[str, str]]:
    """Returns the variables of this process that may be secret. Paths and short words stay, to keep errors legible."""
    return [
        (name, value)
        for name, value in os.environ.items()
        if _is_a_credential(name, value) or not (is_public(name, value) or len(value) < _LONG or value.startswith("/"))
    ]


def _spellings(name: str, value: str) -> Iterator[str]:
    """Yields the ways in which a message may quote a value, or the part of it that is worth having."""
    yield from (value, value.strip(), repr(value)[1:-1], json.dumps(value)[1:-1])
    yield quote(value, safe="", errors="replace")
    yield from _URL_PASSWORD.findall(value)
    # Another variable may hold prose, such as a commit's message, whose words belong in an error.
    parts = r"[^\s:@,;=?&]+" if _is_a_credential(name, value) else r"(?<![\w-])(?=[\w-]*\d)[\w-]{20,}"
    yield from (part for part in re.findall(parts, value) if len(part) >= _LONG and not part.startswith("/"))


def redactor(secrets: Iterable[tuple[str, str]]) -> Callable[[str], str]:
    """Returns a function that writes `<NAME>` for each of these values, which come with their names."""
    names = {
        text: name for name, value in secrets for text in _spellings(name, value) if len(text.strip()) >= _SHORTEST
    }
    texts = sorted((text for text in names if text.lower() not in ("true", "false", "none")), key=len, reverse=True)

    def redacted(message: str) -> str:
        present = [text for text in texts if text in message]
        pattern = "|".join(
            re.escape(text) if len(text) >= _WORD else rf"(?<!\w){re.escape(text)}(?!\w)" for text in present
        )
        return re.sub(pattern, lambda match: f"<{names[match[0]]}>", message) if present else message

    return redacted
