"""The options of `difftest fuzz`."""

from typing import Annotated

from difftest.runs.options import Modes, Options, whole_number
from difftest.runs.started import Started

MODE_TURNS = (*["jit"] * 9, "grad", *["jit"] * 10, "vmap", *["jit"] * 9, "sharded")
"""By default, the graphs take these modes in turn. The count is a prime, so that each mode meets each dtype."""
SHARDED_TURNS = ("sharded", "sharded+grad", "sharded")
"""The modes that the graphs take in turn if the mode sharded is named."""
MODES = tuple(dict.fromkeys(MODE_TURNS))


class FuzzOptions(Options):
    noun = "fuzzing run"
    resumes = ("fuzz",)

    command: str = "fuzz"
    modes: Modes = MODES
    programs: Annotated[int, whole_number(1, 10**9)] | None = None
    """The number of graphs."""
    corpus: str | None = None
    """The path of the file that keeps the corpus between runs."""
    models: tuple[str, ...] = ()
    """The models whose subgraphs to start from, each as MODEL.py:FUNCTION."""
    no_steering: bool = False


class FuzzStarted(Started):
    options: FuzzOptions
