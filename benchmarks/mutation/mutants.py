"""The mutants: a primitive with one fault each, dealt by a seed."""

import random
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.mutation import faulty_lowering
from benchmarks.mutation.faulty_lowering import DERIVATIVE, FAULTS, ONE_FLOAT, ONE_INTEGER


def _names(text: str) -> list[str]:
    return text.split()


DIFFERENTIABLE = _names("""
    abs acos acosh add asin asinh atan atan2 atanh bessel_i0e bessel_i1e broadcast_in_dim cbrt clamp concatenate
    conv_general_dilated cos cosh cumlogsumexp cummax cummin cumprod cumsum digamma div dot_general dynamic_slice
    dynamic_update_slice erf erf_inv erfc exp exp2 expm1 gather igamma igammac integer_pow lgamma log log1p logistic
    max min mul neg pad pow reduce_max reduce_min reduce_prod reduce_sum reduce_window_max reduce_window_sum rem
    reshape rev rsqrt scatter scatter-add select_n sin sinh slice sort sqrt square sub tan tanh top_k transpose zeta
""")
OTHER_FLOAT = ["ceil", "convert_element_type", "floor", "nextafter", "polygamma", "reduce_precision", "round", "sign"]
"""The gate checks no derivative of these, or only one that is zero."""
LINEAR_ALGEBRA = ["cholesky", "fft", "lu", "triangular_solve"]
"""These have no bfloat16."""
OF_FLOATS_TO_INTEGERS = ["argmax", "argmin", "eq", "ge", "gt", "is_finite", "le", "lt", "ne"]
OF_INTEGERS = _names("""
    and clz not or population_count shift_left shift_right_arithmetic shift_right_logical xor
""")
PRIMITIVES = sorted([*DIFFERENTIABLE, *OTHER_FLOAT, *LINEAR_ALGEBRA, *OF_FLOATS_TO_INTEGERS, *OF_INTEGERS])


@dataclass(frozen=True)
class Mutant:
    primitive: str
    fault: str

    @property
    def dtype(self) -> str:
        """The dtype of the targets to run, as `mode` is their mode."""
        if self.primitive in OF_INTEGERS:
            return ONE_INTEGER if self.fault == "one_dtype" else "int32"
        return ONE_FLOAT if self.fault == "one_dtype" else "float32"

    @property
    def mode(self) -> str:
        return "grad" if self.fault == DERIVATIVE else "jit"

    def interpreter(self, folder: Path) -> Path:
        """Writes a script for --python."""
        script = folder / f"python-{self.primitive}-{self.fault}"
        command = shlex.join([sys.executable, faulty_lowering.__file__, self.primitive, self.fault])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o755)
        return script


def faults_of(primitive: str) -> list[str]:
    """Returns the faults that mean something for the primitive."""
    meaningless = {
        "wrong_nan": primitive in (*OF_FLOATS_TO_INTEGERS, *OF_INTEGERS),
        "one_dtype": primitive in LINEAR_ALGEBRA,
        DERIVATIVE: primitive not in DIFFERENTIABLE,
    }
    return [fault for fault in (*FAULTS, DERIVATIVE) if not meaningless.get(fault)]


def dealt(seed: int) -> list[Mutant]:
    rng = random.Random(seed)
    return [Mutant(primitive, rng.choice(faults_of(primitive))) for primitive in PRIMITIVES]
