"""The mode in which a program runs over a mesh, and XLA partitions it."""

from dataclasses import replace
from typing import ClassVar

from difftest.dtypes import DType
from difftest.program.chooser import Chooser, NotApplicableError
from difftest.program.mesh import Mesh
from difftest.program.modes.base import code
from difftest.program.modes.placement import OnOneDevice
from difftest.program.program import Program
from difftest.spec.schema import OpSpec

FURTHER_AXES = "sharded.further_axes"
"""The setting that counts the mesh's axes after the first. A program that has none lacks it."""
_NAMES = ("a", "b", "c")
_MOST_DEVICES = 8


class Sharded(OnOneDevice):
    """A graph has its own shardings, as has a spec with a mesh. For any other op the mode chooses them.

    Each axis of the mesh then splits one axis of each input and output, evenly or not. That is chosen by a turn, which
    counts the array's axes that have several elements. A turn of None leaves the array replicated.
    """

    name = "sharded"
    refusals: ClassVar = {"ShardingTypeError": "JAX has no rule for these explicit shardings"}

    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        return None if spec.mesh else super().why_not(spec, dtype)

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        if program.meshes:
            return program
        shapes = [operand.shape for operand in program.operands.values()]
        if not any(max(shape, default=0) > 1 and 0 not in shape for shape in shapes):
            raise NotApplicableError("no input has an axis to split")
        slots, parts = range(len(shapes) + 1), chooser.option("sharded.parts", None, [2, 4, 3])
        settings = {"parts": parts, "axes": tuple(chooser.option("sharded.axes", n, [0, -1, 1, -2]) for n in slots)}
        further = min(chooser.option(FURTHER_AXES, None, [0, 1, 0, 2, 1]), (_MOST_DEVICES // parts).bit_length() - 1)
        if further:
            turns = range(further * len(slots))
            settings |= {
                "further_axes": further,
                "further_turns": tuple(chooser.option("sharded.further_turns", n, [None, 0, -1, 1]) for n in turns),
                "reversed": chooser.option("sharded.reversed", None, [False, True]),
            }
        mesh = Mesh(tuple(zip(_NAMES, [parts, *[2] * further], strict=False)))
        return self.with_settings(replace(program, mesh=mesh), **settings)

    def fits_any_mesh(self, program: Program) -> bool:
        return "sharded.axes" in program.settings and FURTHER_AXES not in program.settings

    def source(self, inner: str, program: Program) -> str:
        settings = program.settings
        if "sharded.axes" not in settings:
            return f"run = jax.jit({inner})"
        count = len(settings["sharded.axes"])
        every = (*settings["sharded.axes"], *settings.get("sharded.further_turns", ()))
        *of_inputs, of_outputs = (
            dict(list(zip(_NAMES, every[slot::count], strict=False))[:: -1 if settings.get("sharded.reversed") else 1])
            for slot in range(count)
        )
        return code(f"""
            def spread(x, turns, is_output=False):
                axes, names = [axis for axis, size in enumerate(jnp.shape(x)) if size > 1], [()] * jnp.ndim(x)
                for name, turn in turns.items():
                    if axes and turn is not None:
                        names[axes[turn % len(axes)]] += (name,)
                x = split(x, *(each or None for each in names))
                # JAX can't return uneven parts, and from 0.12 it raises for those that XLA half joins.
                is_uneven = any(size % np.prod([mesh.shape[n] for n in each]) for size, each in zip(x.shape, names))
                return split(x) if is_output and is_uneven else x

            returned = lambda tree: jax.tree_util.tree_map(lambda x: spread(x, {of_outputs}, is_output=True), tree)
            run = jax.jit(lambda *inputs: returned({inner}(*map(spread, inputs, {of_inputs}))))
        """)
