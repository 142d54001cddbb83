"""Modes that change where the inputs are, and so the compiler's path, but not the result."""

import math
from typing import ClassVar

from difftest.dtypes import DType
from difftest.program.chooser import Chooser, NotApplicableError
from difftest.program.modes.base import Mode, code
from difftest.program.program import Program
from difftest.spec.schema import OpSpec

_MOST_FOLDED = 2**12
_LARGEST_CONSTANT = 2**14


def _chosen_inputs(name: str, candidates: list[str], chooser: Chooser, *, offer_all: bool = True) -> tuple[str, ...]:
    """Chooses all of the candidates, one alone, or all but one."""
    subsets = [tuple(candidates)] * offer_all + [(candidate,) for candidate in candidates]
    subsets += [
        tuple(candidate for candidate in candidates if candidate != left_out)
        for left_out in candidates[: len(candidates) > 2]
    ]
    return tuple(chosen for chosen in chooser.option(name, None, subsets) if chosen in candidates) or subsets[0]


def _positions(program: Program, setting: str) -> tuple[int, ...]:
    return tuple(index for index, name in enumerate(program.operands) if name in program.settings[setting])


class Const(Mode):
    """Some or all inputs are constants of the program, which XLA folds and simplifies with."""

    name = "const"
    compiles_each_case = True

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        # XLA folds with an interpreter, which takes minutes over a large product.
        small = [name for name, operand in program.operands.items() if math.prod(operand.shape) <= _LARGEST_CONSTANT]
        may_take_all = program.work <= _MOST_FOLDED or len(small) < len(program.operands)
        if not small or not (may_take_all or len(small) > 1):
            raise NotApplicableError("its inputs are too large to fold")
        return self.with_settings(
            program, inputs=_chosen_inputs("const.inputs", small, chooser, offer_all=may_take_all)
        )

    def constants(self, program: Program) -> tuple[int, ...]:
        return _positions(program, "const.inputs")

    def source(self, inner: str, program: Program) -> str:
        return code(f"""
            if "jax_embedded_constants_max_bytes" in jax.config.values:
                jax.config.update("jax_embedded_constants_max_bytes", 2**30)

            def run(*inputs):
                constants = {{i: jnp.asarray(inputs[i]) for i in {self.constants(program)}}}
                function = jax.jit(lambda *rest: {inner}(*(constants.get(i, x) for i, x in enumerate(rest))))
                return function(*(None if i in constants else x for i, x in enumerate(inputs)))
        """)


class OnOneDevice(Mode):
    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        return "the op places its own data on several devices" if spec.devices > 1 or spec.mesh else None


_ORDERS = {"reversed": "tuple(range(rank))[::-1]", "rotated": "(*range(1, rank), 0)[:rank]"}


class Layout(OnOneDevice):
    """Inputs, and in some programs outputs, lie in another order in the device's memory."""

    name = "layout"
    refusals: ClassVar = {"from 'jax.experimental.layout'": "this version of JAX can't set a layout"}

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        operands = program.operands.items()
        matrices = [
            name for name, operand in operands if 0 not in operand.shape and sum(size > 1 for size in operand.shape) > 1
        ]
        if not matrices:
            raise NotApplicableError("no input has two axes to put in another order")
        return self.with_settings(
            program,
            inputs=_chosen_inputs("layout.inputs", matrices, chooser),
            order=chooser.option("layout.order", None, list(_ORDERS)),
            outputs=chooser.option("layout.outputs", None, [False, False, True]),
        )

    def source(self, inner: str, program: Program) -> str:
        outputs = f"jax.tree_util.tree_map(reordered, jax.eval_shape({inner}, *inputs))"
        return code(f"""
            def reordered(x):
                from jax.experimental.layout import Format, Layout
                rank, device = x.ndim, jax.config.jax_default_device or jax.devices()[0]
                order = {_ORDERS[program.settings["layout.order"]]}
                return Format(Layout(major_to_minor=order), jax.sharding.SingleDeviceSharding(device))

            def run(*inputs):
                moved = {_positions(program, "layout.inputs")}
                inputs = [jax.device_put(x, reordered(x)) if i in moved else x for i, x in enumerate(inputs)]
                formats = [reordered(x) if i in moved else None for i, x in enumerate(inputs)]
                outputs = {outputs if program.settings["layout.outputs"] else None}
                return jax.jit({inner}, in_shardings=formats, out_shardings=outputs)(*inputs)
        """)


_NO_BUFFER = "no output has the shape and dtype of an input, so none can reuse a buffer"
_NOT_REUSED = "the backend used none of the donated buffers for an output"


class Donate(OnOneDevice):
    """An output takes over the buffer of an input."""

    name = "donate"
    refusals: ClassVar = {_NO_BUFFER: _NO_BUFFER, _NOT_REUSED: _NOT_REUSED}

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        # Of several inputs that fit an output, XLA takes the first that it is offered.
        return self.with_settings(program, first=chooser.option("donate.first", None, list(program.operands)))

    def source(self, inner: str, program: Program) -> str:
        first = list(program.operands).index(program.settings["donate.first"])
        return code(f"""
            def run(*inputs):
                donated = []
                for out in jax.tree_util.tree_leaves(jax.eval_shape({inner}, *inputs)):
                    fits = lambda i: i not in donated and (inputs[i].shape, inputs[i].dtype) == (out.shape, out.dtype)
                    donated += [*filter(fits, {(*range(first, len(program.operands)), *range(first))})][:1]
                if not donated:
                    raise ValueError("{_NO_BUFFER}")
                copies = [jnp.copy(jnp.asarray(x)) for x in inputs]
                buffers = lambda tree: {{x.unsafe_buffer_pointer() for x in jax.tree.leaves(tree) if x.size}}
                given = buffers([copies[i] for i in donated])
                outputs = jax.jit({inner}, donate_argnums=tuple(donated), keep_unused=True)(*copies)
                if given and given.isdisjoint(buffers(outputs)):
                    raise ValueError("{_NOT_REUSED}")
                return outputs
        """)
