"""Opens the cache of a target's verdicts, under a digest of all that they depend on besides the cases and outputs."""

import hashlib
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

import difftest
from difftest.backends.protocol import Backend
from difftest.commands.gate import digests
from difftest.generate.stream import Stream
from difftest.harness import probes
from difftest.harness.verdict_cache import VerdictCache, digest
from difftest.spec import modules

_LIBRARIES = ("numpy", "scipy", "mpmath", "ml_dtypes")


def cache_of(stream: Stream, backend: Backend, folder: Path) -> VerdictCache:
    """The backend's version is left out, since equal outputs get equal verdicts whatever made them."""
    spec, machine = stream.spec, digests.of_machine(backend.info())
    name = digest([stream.key, backend.options.name, machine])[:32]
    context = digest([stream.key, spec.data, modules.digest([spec]), backend.options.numerics, machine, _judge()])
    return VerdictCache(folder / f"{name}.json.gz", context, probes.habits_of(backend))


@cache
def _judge() -> str:
    """Hashes difftest's own code, which may change while its version doesn't, and the versions of what it uses."""
    code = [hashlib.sha256(path.read_bytes()).digest() for path in sorted(Path(difftest.__file__).parent.rglob("*.py"))]
    return digest([code, sys.version, *map(version, _LIBRARIES)])
