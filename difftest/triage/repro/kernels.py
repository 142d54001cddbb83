"""Writes the parts of a repro that interpret its Pallas kernels and check their memory, with the backend's own code."""

from pathlib import Path

from difftest.backends import standalone
from difftest.program.modes.base import code
from difftest.program.source import Source
from difftest.triage.repro import helper_source

_STANDALONE = Path(standalone.__file__).parent
_CHECK = """
    memory_faults = type(sys)("memory_faults")
    exec(compile(MEMORY_FAULTS, "<memory check>", "exec"), vars(memory_faults))
    jaxpr = jax.make_jaxpr({function})(*inputs)
    try:
        if memory_faults.kernels_in(jaxpr):
            memory_faults.MemoryCheck(jaxpr, all_is_defined={all_is_defined}).run(inputs)
    except memory_faults.MemoryFaultError as fault:
        sys.exit(f"Memory fault: {{fault}}")
    except memory_faults.NotInterpretedError as error:
        print(f"Memory was not checked: {{error}}", file=sys.stderr)
        sys.exit(2)
    print("There is no memory fault.")
"""


def is_named_in(source: Source) -> bool:
    return "pallas" in source.heading


def interpreter() -> list[str]:
    """Returns the lines after which a kernel runs on a CPU, however it was written."""
    function = "interpret_kernels_on_cpu"
    return [helper_source.part_of(_STANDALONE / "jax_internals" / "pallas.py", [function]), f"{function}()"]


def memory_check(source: Source) -> list[str]:
    """Returns the lines that end the script. The check is a module of its own, so that its names hide nobody's."""
    module = helper_source.part_of(_STANDALONE / "memory_faults.py", ["MemoryCheck"])
    module = f"from __future__ import annotations\n{module}"
    check = code(_CHECK).format(function=source.function, all_is_defined=source.all_is_defined)
    return ["", "# This runs the kernels in Pallas's TPU interpreter.", f"MEMORY_FAULTS = r'''\n{module}\n'''", check]
