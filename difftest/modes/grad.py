"""JAX's derivative of the op by one input, against the analytic derivative of the reference.

An added input is the tangent in forward mode. In reverse mode it is the cotangent, repeated to fit each output.
"""

from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from difftest import dtypes
from difftest.dtypes import DType
from difftest.errors import describe
from difftest.modes.base import Inputs, Meaning, Mode, Watch, code
from difftest.program import Chooser, NotApplicableError, Program
from difftest.spec import expressions
from difftest.spec.model import Input, OpSpec, Tolerance

_MOST_WORK = 2**17
_NO_FLOATS = "it has no float output"
_OTHER_DIRECTION = {"forward": "reverse", "reverse": "forward"}


def _tangent_name(spec: OpSpec) -> str:
    name = "tangent"
    while name in {*spec.inputs, *spec.attrs, *spec.dims, *spec.imports}:
        name += "_"
    return name


class Grad(Mode):
    name = "grad"
    defines = "derivative"
    refusals: ClassVar = {
        _NO_FLOATS: _NO_FLOATS,
        "to a custom_vjp function": "a custom_vjp function has no forward mode",
        "Reverse-mode differentiation does not work": "a while loop has no reverse mode",
        "callbacks do not support": "a callback has no derivative",
        "cannot be differentiated": "a foreign function has no derivative",
        "Linearization failed": "JAX has no reverse mode for it",
    }

    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        if not dtypes.is_inexact(dtype) and not any(entry.dtype for entry in spec.inputs.values()):
            return "it has no float input"
        return "derivatives are not taken in 8 bits" if dtype.name in dtypes.FLOAT8 else None

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        used, name = expressions.free_names(program.spec.impl.numpy), _tangent_name(program.spec)
        floats = [own for own, operand in program.operands.items() if dtypes.is_inexact(operand.dtype) and own in used]
        kept = tuple(dtype for dtype in program.output_dtypes if dtype is None or dtypes.is_inexact(dtype))
        if not floats:
            raise NotApplicableError("it has no float input")
        if program.output_dtypes and not kept:
            raise NotApplicableError(_NO_FLOATS)
        if program.work > _MOST_WORK:
            raise NotApplicableError("it is too large for the reference's derivative")
        by = chooser.option("grad.by", None, floats)
        operands = {
            own: replace(operand, entry=operand.entry.model_copy(update={"finite": True}))
            for own, operand in program.operands.items()
        }
        # A tiny tangent would hide a wrong derivative in the tails, and a large one would make it overflow.
        entry = Input(min=-1, max=1, prepare=f"np.where(np.abs({name}) < 0.25, 1, {name})")
        operands[name] = replace(operands[by if by in floats else floats[0]], entry=entry)
        direction = chooser.option("grad.direction", None, ["reverse", "forward"])
        adapted = replace(program, operands=operands, output_dtypes=kept)
        return self.with_settings(adapted, by=by if by in floats else floats[0], direction=direction)

    def instead(self, program: Program) -> Program | None:
        return self.with_settings(program, direction=_OTHER_DIRECTION[program.settings["grad.direction"]])

    def source(self, inner: str, program: Program) -> str:
        by = list(program.operands).index(program.settings["grad.by"])
        start = f"""
            def derivative(*inputs):
                *inputs, tangent = inputs

                def floats(x):
                    outputs = jax.tree_util.tree_leaves({inner}(*inputs[:{by}], x, *inputs[{by + 1}:]))
                    if outputs := [out for out in outputs if jnp.issubdtype(out.dtype, jnp.inexact)]:
                        return outputs
                    raise ValueError("{_NO_FLOATS}")
        """
        if program.settings["grad.direction"] == "forward":
            return code(f"""{start}
                return jax.jvp(floats, [inputs[{by}]], [tangent])[1]
            """)
        return code(f"""{start}
                outputs, pull_back = jax.vjp(floats, inputs[{by}])
                fitted = lambda out: jnp.resize(tangent if jnp.iscomplexobj(out) else tangent.real, out.shape)
                return pull_back([fitted(out).astype(out.dtype) for out in outputs])
        """)

    def meaning(self, inner: Meaning, program: Program) -> Meaning:
        if inner.compare and not inner.is_elementwise:
            raise NotApplicableError("its result is not unique, so neither is its derivative")
        derivative = _Derivative(inner, program)
        return replace(
            inner,
            used_inputs=(*inner.used_inputs, derivative.tangent),
            result=derivative.result,
            compare=None,
            undefined=None,
            exact=inner.exact and derivative.exact,
            is_derivative=True,
        )

    def tolerance(self, given: Tolerance) -> Tolerance:
        """A derivative takes several steps even where the op takes one, or none."""
        return given if given.kind == "close" else Tolerance()


class _Derivative:
    def __init__(self, inner: Meaning, program: Program) -> None:
        self.inner = inner
        self.program = program
        self.tangent = _tangent_name(program.spec)
        self.by = program.settings["grad.by"]
        self.is_forward = program.settings["grad.direction"] == "forward"

    def result(self, inputs: Inputs, watch: Watch) -> Any:
        # It brings in SciPy, which listing specs can do without.
        from difftest.derivatives import directions, tape, variable

        primals = {name: values for name, values in inputs.items() if name != self.tangent}
        plain = {name: np.asarray(values) for name, values in primals.items()}
        undefined = directions.leaves(self.inner.undefined(plain)) if self.inner.undefined else None
        # A fault of the reference's own is raised here, outside the `try`.
        expected = None if watch else self.inner.result({name: x.copy() for name, x in plain.items()}, None)
        watched = partial(variable.watch, watch or (lambda function: function))

        def on_one_side(lean: int) -> tuple[list[Any], bool]:
            recording = directions.record(
                lambda own: self.inner.result(own, watched), primals, self.by, undefined, lean
            )
            if not recording.outputs:
                raise NotApplicableError(_NO_FLOATS)
            if expected is not None and not lean:
                recording.verify(expected)
            direction = recording.forward if self.is_forward else recording.reverse
            return direction(inputs[self.tangent]), recording.tape.met_a_jump

        try:
            return tuple(directions.on_every_side(on_one_side))
        except NotApplicableError:
            raise
        except Exception as error:
            cause = str(error) if isinstance(error, tape.NoDerivativeError) else describe(error)
            raise NotApplicableError(f"the reference's derivative is not known: {cause}") from error

    def exact(self, values: Inputs) -> Any:
        """A central difference, at a precision that leaves room for the least float beside a result of 1."""
        import mpmath

        assert self.inner.exact
        x, tangent, bits = values[self.by], values[self.tangent], mpmath.mp.prec
        if isinstance(x, mpmath.mpc):
            raise ValueError("a complex function need not be holomorphic")
        step = mpmath.ldexp(abs(x) or 1, -bits // 2)
        with mpmath.workprec(2 * bits - int(np.log2(dtypes.precision(self.program.operands[self.by].dtype).tiny))):
            sides = [self.inner.exact({**values, self.by: x + side * step}) for side in (1, -1)]
            above, below = (side if isinstance(side, tuple) else (side,) for side in sides)
            slopes = tuple((high - low) / (2 * step) * tangent for high, low in zip(above, below, strict=True))
        return slopes if self.is_forward else sum(slopes)
