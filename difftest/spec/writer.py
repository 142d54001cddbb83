"""Writes YAML: a spec in full, a new spec to start from, or a value on one line."""

import math
from typing import Any

import numpy as np
import yaml

from difftest.spec.schema import OpSpec
from difftest.spec.yaml_reader import plain_scalar


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if plain_scalar(text) == text else '"')


class _LineDumper(_Dumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # JSON holds these numbers as text, and their readers take either.
        is_plain = text in ("nan", "inf", "-inf") or (text.isprintable() and plain_scalar(text) == text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_plain else '"')


_Dumper.add_representer(str, _Dumper.represent_text)
_LineDumper.add_representer(str, _LineDumper.represent_text)


def one_line(value: Any) -> str:
    """Returns a value in YAML's flow style."""
    listed = yaml.dump(
        [value], Dumper=_LineDumper, sort_keys=False, default_flow_style=True, allow_unicode=True, width=math.inf
    )
    return listed.strip()[1:-1]


def _dump(data: Any, *, flow: bool | None) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=flow, allow_unicode=True, width=110)


def full_text(spec: OpSpec) -> str:
    """Returns the spec as YAML that extends no other spec, and reads back as the same one."""
    return yaml_text({"op": spec.op} | spec.data)


def yaml_text(data: dict[str, Any]) -> str:
    return "".join(
        _dump({key: value}, flow=None if isinstance(value, dict | list) and key != "impl" else False)
        for key, value in data.items()
    )


def template(op: str) -> str:
    """Returns a starter spec that runs as it is: for NumPy's function named `op` if there is one, else for a square."""
    function = getattr(np, op, None)
    is_known = (
        isinstance(function, np.ufunc) and not function.signature and "f" * function.nin + "->f" in function.types
    )
    names = "xyz"[: function.nin] if is_known and function else "x"
    call = f"{op if is_known else 'square'}({', '.join(names)})"
    inputs = "".join(f'  {name}: {{shape: "*s"}}\n' for name in names)
    return f"""\
{_dump({"op": op}, flow=False)}\
# imports: [my_kernels]       # modules beside this file
dtypes: [float32]             # or the groups floats, complex and ints
inputs:                       # each also takes min, max, finite, dtype, breakpoints and prepare
{inputs}\
# dims:                       # for shapes such as "*batch n" or "m k"
#   n: {{min: 1, max: 300}}
# attrs:                      # static arguments
#   eps: {{choice: [1e-5, 1e-3]}}
impl:{"" if is_known else "                         # replace both sides with your op"}
  numpy: np.{call}
  jax: jnp.{call}
tolerance: auto               # or exact, {{ulp: 4}}, {{rtol: 1e-5, atol: 0}}
examples:                     # these run first; `expected` is optional
  - inputs: {{{", ".join(f"{name}: [0.25, 1]" for name in names)}}}
"""
