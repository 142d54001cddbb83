"""Writes the standalone script that shows a finding. It exits 1 while the defect is there, and 0 once it is gone."""

import math
import re
import textwrap
from typing import Any

from difftest import numbers
from difftest.backends.module import StableHlo
from difftest.backends.standalone.errors import MEMORY_FAULT
from difftest.program import source
from difftest.program.program import BATCH, Case, Program
from difftest.records import JAX, BackendInfo, BackendOptions, Element, Evidence, Finding, Symptom
from difftest.runs import repro_setup
from difftest.spec import expressions
from difftest.triage.repro import helper_source, kernels, objects, tools
from difftest.triage.repro.values import array_source, exceptions, number

_INTERMITTENT_RUNS = 200


def script(
    finding: Finding,
    case: Case,
    evidence: Evidence,
    options: BackendOptions,
    info: BackendInfo,
    lowered: StableHlo | None,
    has_kernels: bool = False,
) -> str:
    """A backend of another kind than jax is given `lowered`. If JAX could not lower the program, JAX runs it."""
    versions = f"{info.title}, " * (info.kind != JAX) + f"jax {info.jax}, jaxlib {info.jaxlib}, Python {info.python}"
    seen = f"Seen with {versions}, {info.platform}, {info.device}."
    lines = [_comment(f"Finding: {finding.headline}"), _comment(seen), *map(_comment, finding.commands), "import sys"]
    code, is_lowered = source.source_of(case.program), options.kind != JAX and lowered is not None
    variables = [
        (name, value) for name, value in (info.steering | dict(options.recorded_env)).items() if name != "XLA_FLAGS"
    ]
    lines += ["import os"] if info.xla_flags or variables or options.env or code.devices > 1 else []
    lines += repro_setup.variables(variables)
    if info.xla_flags:
        lines.append(f'os.environ.setdefault("XLA_FLAGS", {info.xla_flags!r})')
    if code.devices > 1:
        flag = f" --xla_force_host_platform_device_count={code.devices}"
        lines.append(f'os.environ["XLA_FLAGS"] = (os.environ.get("XLA_FLAGS", "") + {flag!r}).strip()')
    if lowered and is_lowered:
        # Only `output.compare` needs JAX here.
        libraries = ("import numpy as np", "import ml_dtypes", *["import jax"] * bool(case.program.output.compare))
        lines += _imports(case.program, source.Source(libraries, (), (), ""))
        lines += ["", _comment("The module is JAX's lowering of:"), *map(_comment, code.body.splitlines()[2:])]
        lines += [tools.run_function(lowered, options), "", "inputs = ["]
    else:
        lines += _imports(case.program, code)
        lines += kernels.interpreter() if has_kernels or kernels.is_named_in(code) else []
        lines += [f'jax.config.update("{name}", {value!r})' for name, value in info.overridden]
        if options.device:
            platform, _, index = options.device.partition(":")
            lines += ['jax.config.update("jax_platforms", "cpu")'] if platform == "cpu" else []
            lines.append(f'jax.config.update("jax_default_device", jax.devices({platform!r})[{int(index or 0)}])')
        lines += [code.body, "", "inputs = ["]
    lines += [f"    {array_source(name, array)},  # {name}" for name, array in case.inputs.items()]
    lines += ["]", *exceptions(case)]
    if evidence.symptom is Symptom.TIMEOUT:
        lines += ["import faulthandler", f"faulthandler.dump_traceback_later({options.timeout:g}, exit=True)"]
    if evidence.symptom is Symptom.CRASH:
        lines += _IN_A_CHILD
    if evidence.message.startswith(MEMORY_FAULT):
        return "\n".join([*lines, *kernels.memory_check(code), ""])
    if evidence.symptom is Symptom.CHANGED_INPUT:
        return "\n".join([*lines, *_INPUTS_UNCHANGED, ""])
    outputs = "run(*inputs)" if is_lowered else "[np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]"
    trial = [f"outputs = {outputs}", *_check(case, evidence, is_lowered=is_lowered)]
    if finding.repeats and finding.repeats[0] < finding.repeats[1]:
        text = re.sub(r"sys.exit\(0 if (.*) else 1\)$", r"if not (\1):\n    sys.exit(1)", "\n".join(trial))
        trial = [f"for _ in range({_INTERMITTENT_RUNS}):  # it fails only now and then", textwrap.indent(text, "    ")]
    return "\n".join([*lines, *trial, ""])


def shell(finding: Finding) -> str:
    """Returns a shell script of the finding's commands, which prints what the backend gives."""
    element = finding.element
    wrong = [f"Result {element.output} should be {element.expected} at {list(element.index)}."] if element else []
    comments = map(_comment, [f"Finding: {finding.headline}", *wrong])
    return "\n".join(["#!/bin/sh", *comments, "set -e", 'cd "$(dirname "$0")"', *finding.commands, ""])


_INPUTS_UNCHANGED = [
    "placed = [jax.device_put(x.copy()) for x in inputs]",
    "jax.block_until_ready(run(*placed))",
    "changed = [i for i, x in enumerate(inputs) if np.asarray(placed[i]).tobytes() != x.tobytes()]",
    'sys.exit(f"inputs {changed} were changed" if changed else 0)',
]


_IN_A_CHILD = [
    'if "--here" not in sys.argv:  # so that the crash becomes exit code 1',
    "    import subprocess",
    '    code = subprocess.call([sys.executable, __file__, "--here"])',
    '    sys.exit(f"crashed with code {code}" if code else 0)',
]


def _comment(text: str) -> str:
    # Python would take "coding: x" in the first two lines for the file's encoding.
    printable = "".join(character if character.isprintable() else " " for character in text)
    return "# " + printable.replace("coding:", "coding :").replace("coding=", "coding =")


def _imports(program: Program, code: source.Source) -> list[str]:
    spec, compare = program.spec, program.output.compare or "out"
    lines, user_imports = list(dict.fromkeys([*code.imports, *source.library_imports(compare)])), []
    for module in dict.fromkeys([*code.modules, *expressions.modules_named(compare, spec.imports)]):
        # The catalog's helpers come with difftest, which the script must do without.
        copied = helper_source.from_catalog(module, spec, f"{code.body}\n{expressions.normalized(compare)}")
        lines += [
            line for line in (copied or "").splitlines() if line not in lines or not line.startswith(("import", "from"))
        ]
        user_imports += [] if copied else [f"import {module}"]
    if user_imports:
        lines += [
            f"sys.path[:0] = {list(map(str, spec.shipped_from or spec.search_path))!r}",
            "sys.dont_write_bytecode = True",
            *user_imports,
        ]
    named = expressions.free_names(spec.impl.jax) | expressions.free_names(compare) if spec.functions else ()
    return lines + _functions({name: function for name, function in spec.functions.items() if name in named})


def _functions(functions: dict[str, Any]) -> list[str]:
    """Returns the lines that load the functions of a `check`. Exit code 2 says that the script has shown nothing."""
    if not functions:
        return []
    try:
        helpers, lines = objects.definitions(functions)
    except objects.UnwritableError as error:
        advice = f"The candidate could not be saved, since {error}. Define {' and '.join(functions)} in this script."
        return ["", "# Replace the next two lines.", f"print({advice!r}, file=sys.stderr)", "sys.exit(2)", ""]
    return [
        *helpers,
        "",
        "try:",
        *(f"    {line}" for line in lines),
        "except Exception as error:",
        '    print(f"The candidate could not be loaded: {error!r}", file=sys.stderr)',
        "    sys.exit(2)",
        "",
    ]


def _check(case: Case, evidence: Evidence, *, is_lowered: bool) -> list[str]:
    if evidence.wanted:
        fact = "shape" if evidence.symptom is Symptom.SHAPE else "dtype"
        lines = [f"got = [str(output.{fact}) for output in outputs]", f"expected = {list(evidence.wanted)!r}"]
        return [*lines, 'print("expected", expected, "got", got)', "sys.exit(0 if got == expected else 1)"]
    if evidence.element is None:
        return [*_compared(case, is_lowered=is_lowered), 'print("It runs.")']
    element = evidence.element
    is_float = element.ulps is not None or evidence.symptom is not Symptom.VALUE
    value = f"outputs[{element.output}][{', '.join(map(str, element.index)) or '()'}]"
    if is_float:
        is_complex = isinstance(element.got, str) and element.got.endswith("j")
        value = f"{'complex' if is_complex else 'float'}({value})" + (f".{element.part}" if element.part else "")
    else:
        value += ".item()"
    expected = (
        element.truth if is_float and evidence.symptom is Symptom.INACCURATE else _part(element.expected, element)
    )
    is_from_jax = element.truth_from == "numpy" and case.program.spec.impl.reference
    return [
        *_compared(case, is_lowered=is_lowered),
        f"got = {value}",
        f"expected = {number(expected)}  # from {'the JAX reference' if is_from_jax else _SOURCES[element.truth_from]}",
        'print("expected", expected, "got", got)',
        f"sys.exit(0 if {_condition(evidence.symptom, element)} else 1)",
    ]


_SOURCES = {
    "numpy": "the NumPy reference",
    "mpmath": "mpmath",
    "example": "the spec's example",
    "against": "the other backend",
}


def _part(value: Any, element: Element) -> Any:
    return numbers.to_json(getattr(complex(value), element.part)) if element.part else value


def _compared(case: Case, *, is_lowered: bool) -> list[str]:
    program, compare = case.program, case.program.output.compare
    if not compare or "grad.by" in program.settings:
        return []
    names = list(case.inputs) if expressions.free_names(compare) & set(case.inputs) else []
    result = "tuple(outputs) if len(outputs) > 1 else outputs[0]" if is_lowered else "run(*inputs)"
    call = f"unique_part(out, {'*map(wide, inputs)' if names else ''})"
    lines = [
        source.function("unique_part", ["out", *names], compare, program).rstrip(),
        'wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)',
        f"out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), {result})",
    ]
    if BATCH not in program.dims:
        return [*lines, f"outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves({call})]"]
    return [
        *lines,
        "member = lambda i: jax.tree_util.tree_map(lambda a: a[..., min(i, a.shape[-1] - 1)], (out, inputs))",
        f"each = [jax.tree_util.tree_leaves({call}) for out, inputs in map(member, range({program.dims[BATCH]}))]",
        "outputs = [np.stack(leaves, -1) for leaves in zip(*each)]",
    ]


def _condition(symptom: Symptom, element: Element) -> str:
    expected = complex(_part(element.expected, element))
    if symptom is Symptom.VALUE:
        return "got == expected"
    if symptom is Symptom.ZERO_SIGN:
        return "np.signbit(got) == np.signbit(expected)"
    if symptom is Symptom.INACCURATE:
        # The decimals in the script must not carry an error that is just past the bound back within it.
        error = abs(complex(_part(element.got, element)) - complex(element.truth))
        allowed = min(element.bound, 0.95 * error)
        return f"abs(got - expected) <= {allowed:.3g}" if allowed else "got == expected"
    if math.isfinite(abs(expected)):
        return "np.isfinite(got)"
    if element.part is None and str(element.expected).endswith("j"):
        return "not np.isfinite(got)"
    return "np.isnan(got)" if math.isnan(expected.real) else "got == expected"
