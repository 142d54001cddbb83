"""Gives each of JAX's primitives its form: a NumPy reference and a JAX call, for all of its parameters."""

from difftest import dtypes
from difftest.readers.forms import elementwise, indexing, linalg, movement, products, reductions
from difftest.readers.forms.form import Equation, Form, Rule

RULES: dict[str, Rule] = {
    **elementwise.RULES,
    **indexing.RULES,
    **linalg.RULES,
    **movement.RULES,
    **products.RULES,
    **reductions.RULES,
}


def form_of(equation: Equation) -> Form | None:
    """Returns None if the primitive has no reference, or has none for these parameters or dtypes."""
    is_typed = all(value.dtype.name in dtypes.NAMES for value in (*equation.inputs, *equation.outputs))
    # A model that asks for a certain accuracy has not asked for the catalog's.
    has_a_rule = equation.primitive in RULES and equation.params["accuracy"] is None
    return RULES[equation.primitive](equation) if is_typed and has_a_rule else None
