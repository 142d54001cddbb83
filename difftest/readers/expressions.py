"""Writes equations as Python, for JAX or for NumPy."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import DType
from difftest.program.traced import Body, Equation, Value
from difftest.program.writer import Side
from difftest.readers.forms import form_of
from difftest.readers.forms.form import Form, dtype_of, listed
from difftest.readers.forms.reductions import FUNCTION
from difftest.reference.graph import HELPER, wide
from difftest.spec import files, scope
from difftest.spec.loader import unfiled_spec
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import literal, substituted

_JAX_MODULES = ("jax.extend.random",)
_BATCHED_WHILE = (
    "lambda test, turn: {module}.while_loop(lambda carry: test(carry).any(), "
    "lambda carry: tuple(map(lambda new, old: {where}(test(carry).T, new.T, old.T).T, turn(carry), carry)), {start})"
)
"""A while under vmap, as JAX lowers it: the members of the batch that have finished keep their values."""


@cache
def _modules() -> frozenset[str]:
    return frozenset(
        [*_JAX_MODULES, *(path.stem for folder in files.catalog_folders() for path in folder.glob("*.py"))]
    )


def imports_of(*texts: str) -> list[str]:
    """Returns the modules that a spec has to import for these expressions."""
    return sorted(name for name in _modules() if any(re.search(rf"(?<![\w.]){name}\.", text) for text in texts))


def traced_spec(op: str, data: Mapping[str, Any], result_shapes: Sequence[str] = ()) -> OpSpec:
    """Makes the spec of a part of a model. It imports whichever of the catalog's modules its expressions name."""
    texts = (text for key in ("impl", "output") for text in data.get(key, {}).values() if isinstance(text, str))
    spec = unfiled_spec(op, {"imports": imports_of(*texts), **data})
    more = {"search_path": files.catalog_folders(), "is_traced": True, "result_shapes": tuple(result_shapes)}
    return spec.model_copy(update=more)


@cache
def _filled(text: str, dtype: DType, names: tuple[tuple[str, str], ...]) -> str:
    spec = traced_spec("libraries", {"inputs": {}, "impl": {"numpy": text, "jax": text}})
    libraries = scope.libraries(spec.model_copy(update={"imports": set(spec.imports) - set(_JAX_MODULES)}), text)
    return substituted(text, dict(names), {"dtype": dtype}, libraries)


def filled(text: str, equation: Equation, side: Side, names: Mapping[str, str] | None = None) -> str:
    """Returns an expression of a form with its dtype and its function filled in, and with `names` replaced."""
    functions = [(FUNCTION, Writer(side, {}, "r").function(body)) for body in equation.bodies]
    return _filled(text, dtype_of(equation), (*(names or {}).items(), *functions))


def can_be_written(equation: Equation) -> bool:
    """Whether the equation has a reference, as have all those within it."""
    within = (inner for body in equation.bodies for inner in body.equations)
    return (equation.is_control_flow or form_of(equation) is not None) and all(map(can_be_written, within))


class Writer:
    """Writes a run of equations for one side. On NumPy's, floats stay in float64 from one equation to the next."""

    def __init__(
        self,
        side: Side,
        inputs: Mapping[Value, str],
        prefix: str = "t",
        dims: Mapping[tuple[Value, int], str] | None = None,
    ) -> None:
        """`dims` names the axes whose size may change."""
        self.side, self.names, self.dims = side, dict(inputs), dims or {}
        self.anchor = next(iter(inputs.values()), None)
        self.fresh = (f"{prefix}{number}" for number in itertools.count())
        self.faults: list[str] = []
        """Expressions that are true where an equation at the top level is not defined on its inputs."""

    def name(self, value: Value) -> str:
        if value in self.names:
            return self.names[value]
        dtype = value.dtype if self.side == "jax" else wide(value.dtype)
        number = np.asarray(value.given).item()
        text = f"complex{literal((number.real, number.imag))}" if dtypes.is_complex(dtype) else literal(number)
        return self._constant(f"np.array({text}, {dtype.name!r})")

    def tuple_of(self, values: Iterable[Value]) -> str:
        return listed(map(self.name, values))

    def steps(self, equations: Sequence[Equation]) -> list[tuple[str, str]]:
        """Returns a name and an expression for each equation."""
        steps = []
        for equation in equations:
            text, name = (
                self._control_flow(equation) if equation.is_control_flow else self._op(equation),
                next(self.fresh),
            )
            steps.append((name, text))
            places = [f"[{number}]" for number in range(len(equation.outputs))]
            if equation.primitive == "scan":
                carried = equation.params["num_carry"]
                places = [*(f"[0]{place}" for place in places[:carried]), *(f"[1]{place}" for place in places)]
            elif len(places) == 1 and not equation.is_control_flow:
                places = [""]
            self.names.update(zip(equation.outputs, (name + place for place in places), strict=False))
        return steps

    def function(self, body: Body) -> str:
        """Writes a body as a lambda that takes each of its inputs and returns a tuple."""
        parameters = [next(self.fresh) for _ in body.inputs]
        return self._lambda(", ".join(parameters), body, parameters, body.outputs)

    def _constant(self, text: str) -> str:
        return f"{HELPER}.beside({self.anchor}, {text})" if self.side == "numpy" and self.anchor else text

    def _op(self, equation: Equation) -> str:
        form = form_of(equation)
        assert form
        names = dict(zip(form.inputs, map(self.name, equation.inputs), strict=True)) | self._sizes(equation, form)
        if self.side == "numpy" and (undefined := form.output.get("undefined")):
            self.faults.append(f"np.any({filled(undefined, equation, 'numpy', names)})")
        text = filled(form.jax if self.side == "jax" else form.widened or form.numpy, equation, self.side, names)
        return text if form.inputs else self._constant(text)

    def _sizes(self, equation: Equation, form: Form) -> dict[str, str]:
        arrays = zip((*equation.inputs, *equation.outputs), (*form.inputs.values(), *form.outputs), strict=True)
        return {
            label: self.dims.get((value, axis), str(value.shape[axis]))
            for value, axes in arrays
            for axis, label in enumerate(axes)
            if label
        }

    def _lambda(self, parameters: str, body: Body, arguments: Sequence[str], *groups: Sequence[Value] | Value) -> str:
        """Writes a body whose inputs are `arguments`, and which returns its outputs in these groups."""
        self.names.update(zip(body.inputs, arguments, strict=True))
        outer_faults = len(self.faults)
        steps = self.steps(body.equations)
        del self.faults[outer_faults:]
        texts = [self.name(group) if isinstance(group, Value) else self.tuple_of(group) for group in groups]
        return f"lambda {parameters}: {in_steps(steps, listed(texts) if len(texts) > 1 else texts[0])}"

    def _control_flow(self, equation: Equation) -> str:
        params, inputs, carry, rows = (
            equation.params,
            list(map(self.name, equation.inputs)),
            *itertools.islice(self.fresh, 2),
        )
        module = "lax" if self.side == "jax" else HELPER

        def items(name: str, count: int) -> list[str]:
            return [f"{name}[{number}]" for number in range(count)]

        if equation.primitive == "cond":
            branches = (self._lambda("", body, inputs[1:], body.outputs) for body in equation.bodies)
            return f"{module}.switch({inputs[0]}, {listed(branches)})"
        if equation.primitive == "while":
            (condition, body), first, second = equation.bodies, params["cond_nconsts"], params["body_nconsts"]
            carried = items(carry, len(body.outputs))
            test = self._lambda(carry, condition, inputs[:first] + carried, condition.outputs[0])
            turn = self._lambda(carry, body, inputs[first : first + second] + carried, body.outputs)
            start = listed(inputs[first + second :])
            if condition.outputs[0].shape:
                where = "jnp.where" if self.side == "jax" else "np.where"
                return f"({_BATCHED_WHILE.format(module=module, where=where, start=start)})({test}, {turn})"
            return f"{module}.while_loop({test}, {turn}, {start})"
        (body,), fixed, count = equation.bodies, params["num_consts"], params["num_carry"]
        start, scanned = listed(inputs[fixed : fixed + count]), inputs[fixed + count :]
        arguments = inputs[:fixed] + items(carry, count) + items(rows, len(scanned))
        turn = self._lambda(f"{carry}, {rows}", body, arguments, body.outputs[:count], body.outputs[count:])
        options = f"{params['length']}, {params['reverse']}" + f", {params['unroll']}" * (self.side == "jax")
        return f"{module}.scan({turn}, {start}, {listed(scanned)}, {options})"


def in_steps(steps: Sequence[tuple[str, str]], result: str) -> str:
    """Writes one expression that assigns each name in turn, and then gives `result`."""
    return f"({''.join(f'{name} := {text}, ' for name, text in steps)}{result})[-1]" if steps else result
