"""Writes the standalone script that shows a finding. It exits 1 while the defect is there, and 0 once it is gone."""

import io
import math
import re
import textwrap
import zipfile
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.frontend import source
from difftest.ir.program import BATCH, Case, Program
from difftest.records import BackendInfo, BackendOptions, Element, Evidence, Finding, Symptom
from difftest.spec import expressions
from difftest.spec.substitution import literal
from difftest.triage import helper_source

INLINE_ELEMENTS = 4096

_FEW_EXCEPTIONS = 6
_INTERMITTENT_RUNS = 200


def fits_inline(case: Case) -> bool:
    return all(array.size <= INLINE_ELEMENTS for array in case.inputs.values())


def archive(case: Case) -> bytes:
    """An .npz of the inputs."""
    buffer = io.BytesIO()
    # np.savez would take an input named "file" for its own argument.
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, array in case.inputs.items():
            with bundle.open(f"{name}.npy", "w") as member:
                np.save(member, array.astype(np.float32) if dtypes.is_extended(array.dtype) else array)
    return buffer.getvalue()


def script(finding: Finding, case: Case, evidence: Evidence, options: BackendOptions, info: BackendInfo) -> str:
    seen = f"Seen with jax {info.jax}, jaxlib {info.jaxlib}, Python {info.python}, {info.platform}, {info.device}."
    lines = [_comment(f"Finding: {finding.headline}"), _comment(seen), "import sys"]
    code = source.source_of(case.program)
    lines += ["import os"] if info.xla_flags or options.env or code.devices > 1 else []
    lines += [f"os.environ.setdefault({name!r}, {value!r})" for name, value in options.env if name != "XLA_FLAGS"]
    if info.xla_flags:
        lines.append(f'os.environ.setdefault("XLA_FLAGS", {info.xla_flags!r})')
    if code.devices > 1:
        flag = f" --xla_force_host_platform_device_count={code.devices}"
        lines.append(f'os.environ["XLA_FLAGS"] = (os.environ.get("XLA_FLAGS", "") + {flag!r}).strip()')
    lines += _imports(case.program, code)
    if options.device:
        platform, _, index = options.device.partition(":")
        lines.append(f'jax.config.update("jax_default_device", jax.devices({platform!r})[{int(index or 0)}])')
    lines += [code.body, "", "inputs = ["]
    lines += [f"    {_array(name, array)},  # {name}" for name, array in case.inputs.items()]
    lines += ["]", *_exceptions(case)]
    if evidence.symptom is Symptom.TIMEOUT:
        lines += ["import faulthandler", f"faulthandler.dump_traceback_later({options.timeout:g}, exit=True)"]
    if evidence.symptom is Symptom.CRASH:
        lines += _IN_A_CHILD
    if evidence.symptom is Symptom.CHANGED_INPUT:
        return "\n".join([*lines, *_INPUTS_UNCHANGED, ""])
    trial = [
        "outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]",
        *_check(case, evidence),
    ]
    if finding.repeats and finding.repeats[0] < finding.repeats[1]:
        text = re.sub(r"sys.exit\(0 if (.*) else 1\)$", r"if not (\1):\n    sys.exit(1)", "\n".join(trial))
        trial = [f"for _ in range({_INTERMITTENT_RUNS}):  # it fails only now and then", textwrap.indent(text, "    ")]
    return "\n".join([*lines, *trial, ""])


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
    for module in dict.fromkeys([*code.modules, *source.modules_named(program, compare)]):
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
    return lines


def _number(value: Any) -> str:
    """Python for a value in its JSON form."""
    if not isinstance(value, str):
        return repr(value)
    if value.endswith("j"):
        number = complex(value)
        return f"complex({literal(number.real)}, {literal(number.imag)})"
    return literal(float(value))


def _element(value: Any) -> str:
    return _number(numbers.to_json(value))


def _commonest(array: Array) -> tuple[Any, Array] | None:
    return numbers.commonest(array, _FEW_EXCEPTIONS) if array.size > 16 else None


def _array(name: str, array: Array) -> str:
    dtype = repr(array.dtype.name)
    if not array.size:
        return f"np.zeros({array.shape}, {dtype})"
    if common := _commonest(array):
        return f"np.full({array.shape}, {_element(common[0])}, {dtype})"
    if array.size > INLINE_ELEMENTS:
        return f'np.load(__file__[:-2] + "npz")[{name!r}].astype({dtype})'
    if not array.ndim:
        return f"np.array({_element(array)}, {dtype})"
    listed = textwrap.fill(", ".join(map(_element, array.flat)), 100, subsequent_indent=" " * 8, break_on_hyphens=False)
    return f"np.array([{listed}], {dtype})" + (f".reshape{array.shape}" if array.ndim > 1 else "")


def _exceptions(case: Case) -> list[str]:
    lines = []
    for number, array in enumerate(case.inputs.values()):
        if (common := _commonest(array)) and len(places := common[1].tolist()):
            lines.append(f"inputs[{number}].flat[{places}] = [{', '.join(map(_element, array.flat[places]))}]")
    return lines


def _check(case: Case, evidence: Evidence) -> list[str]:
    if evidence.wanted:
        fact = "shape" if evidence.symptom is Symptom.SHAPE else "dtype"
        lines = [f"got = [str(output.{fact}) for output in outputs]", f"expected = {list(evidence.wanted)!r}"]
        return [*lines, 'print("expected", expected, "got", got)', "sys.exit(0 if got == expected else 1)"]
    if evidence.element is None:
        return [*_compared(case), 'print("It runs.")']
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
    return [
        *_compared(case),
        f"got = {value}",
        f"expected = {_number(expected)}  # from {_SOURCES[element.truth_from]}",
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


def _compared(case: Case) -> list[str]:
    program, compare = case.program, case.program.output.compare
    if not compare or "grad.by" in program.settings:
        return []
    names = list(case.inputs) if expressions.free_names(compare) & set(case.inputs) else []
    call = f"unique_part(out, {'*map(wide, inputs)' if names else ''})"
    lines = [
        source.function("unique_part", ["out", *names], compare, program).rstrip(),
        'wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)',
        "out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), run(*inputs))",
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
