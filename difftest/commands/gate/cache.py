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
from difftest.spec import files, modules

_LIBRARIES = ("numpy", "scipy", "mpmath", "ml_dtypes")


def cache_of(stream: Stream, backend: Backend, folder: Path) -> VerdictCache:
    """The backend's version is left out, since equal outputs get equal verdicts whatever made them."""
    spec, machine = stream.spec, digests.of_machine(backend.info())
    name = digest([stream.key, backend.options.name, machine])[:32]
    imports = "" if spec.in_catalog else modules.digest([spec])
    context = digest([stream.key, stream.limits, spec.data, imports, backend.options.numerics, machine, _judge()])
    return VerdictCache(folder / f"{name}.json.gz", context, probes.habits_of(backend))


@cache
def _judge() -> str:
    """Hashes the code of difftest and its catalog, which may change within a version, and its libraries' versions."""
    paths = {path for folder in (Path(difftest.__file__).parent, files.CATALOG) for path in folder.rglob("*.py")}
    code = [hashlib.sha256(path.read_bytes()).digest() for path in sorted(paths)]
    return digest([code, sys.version, *map(version, _LIBRARIES)])
