"""Checks JAX's derivative of the op by one input against the analytic derivative of the reference.

An added input is the tangent in forward mode. In reverse mode it is the cotangent, repeated to fit each output.
"""

from dataclasses import replace
from typing import ClassVar

from difftest import dtypes
from difftest.dtypes import DType
from difftest.program.chooser import Chooser, NotApplicableError
from difftest.program.modes.base import NO_FLOATS, Mode, code
from difftest.program.program import Program
from difftest.spec.schema import Input, OpSpec, Tolerance

_OTHER_DIRECTION = {"forward": "reverse", "reverse": "forward"}


class Grad(Mode):
    """The mode that differentiates the op by one input, in forward or reverse mode."""

    name = "grad"
    defines = "derivative"
    differentiates = True
    most_work: ClassVar[int] = 2**17
    tangent: ClassVar[str] = "tangent"
    directions: ClassVar[tuple[str, ...]] = ("reverse", "forward")
    refusals: ClassVar = {
        NO_FLOATS: NO_FLOATS,
        "to a custom_vjp function": "a custom_vjp function has no forward mode",
        "Reverse-mode differentiation does not work": "a while loop has no reverse mode",
        "callbacks do not support": "a callback has no derivative",
        "cannot be differentiated": "a foreign function has no derivative",
        "Linearization failed": "JAX has no reverse mode for it",
    }

    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        if spec.impl.reference:
            return "its reference is JAX, whose derivative is no independent truth"
        if not dtypes.is_inexact(dtype) and not any(entry.dtype for entry in spec.inputs.values()):
            return "it has no float input"
        return "derivatives are not taken in 8 bits" if dtype.name in dtypes.MINIFLOATS else None

    def tangent_name(self, spec: OpSpec) -> str:
        name = self.tangent
        while name in {*spec.inputs, *spec.attrs, *spec.dims, *spec.imports}:
            name += "_"
        return name

    def by(self, program: Program) -> str:
        return str(program.settings[f"{self.name}.by"])

    def direction(self, program: Program) -> str:
        return str(program.settings[f"{self.name}.direction"])

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        used, name = program.used_inputs, self.tangent_name(program.spec)
        floats = [
            name for name, operand in program.operands.items() if dtypes.is_inexact(operand.dtype) and name in used
        ]
        kept = tuple(dtype for dtype in program.output_dtypes if dtype is None or dtypes.is_inexact(dtype))
        if not floats:
            raise NotApplicableError("it has no float input")
        if program.output_dtypes and not kept:
            raise NotApplicableError(NO_FLOATS)
        if program.work > self.most_work:
            raise NotApplicableError("it is too large for the reference's derivative")
        by = chooser.option(f"{self.name}.by", None, floats)
        operands = {
            name: replace(operand, entry=operand.entry.model_copy(update={"finite": True}))
            for name, operand in program.operands.items()
        }
        # A tiny tangent would hide a wrong derivative in the tails, and a large one would make it overflow.
        entry = Input(min=-1, max=1, prepare=f"np.where(np.abs({name}) < 0.25, 1, {name})")
        operands[name] = replace(operands[by if by in floats else floats[0]], entry=entry, is_tangent=True)
        direction = chooser.option(f"{self.name}.direction", None, self.directions)
        adapted = replace(program, operands=operands, output_dtypes=kept)
        return self.with_settings(adapted, by=by if by in floats else floats[0], direction=direction)

    def instead(self, program: Program) -> Program | None:
        return self.with_settings(program, direction=_OTHER_DIRECTION[self.direction(program)])

    def source(self, inner: str, program: Program) -> str:
        by = list(program.operands).index(self.by(program))
        start = f"""
            def {self.defines}(*inputs):
                *inputs, tangent = inputs

                def floats(x):
                    outputs = jax.tree_util.tree_leaves({inner}(*inputs[:{by}], x, *inputs[{by + 1}:]))
                    if outputs := [out for out in outputs if jnp.issubdtype(out.dtype, jnp.inexact)]:
                        return outputs
                    raise ValueError("{NO_FLOATS}")
        """
        if self.direction(program) == "forward":
            return code(f"""{start}
                return jax.jvp(floats, [inputs[{by}]], [tangent])[1]
            """)
        return code(f"""{start}
                outputs, pull_back = jax.vjp(floats, inputs[{by}])
                fitted = lambda out: jnp.resize(tangent if jnp.iscomplexobj(out) else tangent.real, out.shape)
                return pull_back([fitted(out).astype(out.dtype) for out in outputs])
        """)

    def tolerance(self, given: Tolerance) -> Tolerance:
        """Replaces an exact or ULP tolerance with `auto`, since a derivative takes more steps than the op."""
        return given if given.kind in ("close", "auto") else Tolerance()
