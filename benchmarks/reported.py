"""How soon a sweep finds the defects that were publicly reported against JAX, with no example or breakpoint.

Each op is swept alone, in the report's dtype and in every mode, by one worker. A failure counts only if it is the
reported one: of its symptom, and on inputs of its kind.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any

import click
import numpy as np

from difftest.backends.process import ProcessBackend
from difftest.commands.sweep.options import SweepOptions
from difftest.commands.sweep.schedule import Endless
from difftest.engine.plan import plan
from difftest.engine.units import run_unit
from difftest.expectations.baseline import facts
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.program.modes.stack import stack_of
from difftest.records import BackendOptions
from difftest.spec.loader import Selection, select

TIMEOUT = 10


@dataclass(frozen=True)
class Defect:
    name: str
    op: str
    dtype: str
    symptom: str
    is_it: Callable[[dict[str, Any]], Any] = lambda _: True
    """Takes the attrs, and the facts that a baseline's `where` can name."""
    mode: str = "jit"
    """Any mode counts that computes the same thing: the value, or the derivative of the same order."""
    only_in_old_jax: bool = False


def _at_poles_that_cancel(f: dict[str, Any]) -> Any:
    low, high = np.minimum(f["a"], f["b"]), np.maximum(f["a"], f["b"])
    return (low % 1 == 0) & (high % 1 == 0) & (high > 0) & (low + high <= 0) & np.isfinite(f["expected"])


DEFECTS = (
    Defect("A convolution cropped at one edge", "conv_padded", "float32", "inaccurate", lambda f: min(f["lo"]) < 0),
    Defect("A window of ones with negative padding", "reduce_window_sum", "float32", "crash"),
    Defect("A product summed at rank 7", "sum_of_products", "float32", "crash"),
    Defect("gcd of the least integer", "gcd", "int32", "timeout"),
    Defect("The sign of a zero remainder", "mod", "float32", "sign of zero"),
    Defect("betaln at a negative integer", "betaln", "float32", "wrong NaN", _at_poles_that_cancel),
    Defect("gammaln beside 2", "lgamma", "float32", "inaccurate", lambda f: abs(f["x"] - 2) < 1e-3),
    Defect("i0 overflows early", "i0", "float64", "wrong infinity", lambda f: abs(f["x"]) < 714),
    Defect(
        "hyp2f1 for large parameters below 0",
        *("hyp2f1", "float64", "inaccurate"),
        lambda f: (f["x"] < 0) & (f["a"] > 20) & (f["b"] > 20),
    ),
    Defect(
        "Complex sinh near 0", "sinh", "complex64", "inaccurate", lambda f: np.hypot(f["x.real"], f["x.imag"]) < 1e-4
    ),
    Defect("max drops a NaN", "reduce_max", "float32", "wrong NaN", lambda f: f["elements"] >= 4096),
    Defect(
        "chi2's density at 0", "chi2_logpdf", "float32", "wrong NaN", lambda f: (f["x"] == f["loc"]) & (f["df"] == 2)
    ),
    Defect("The second derivative of i0 at 0", "i0", "float32", "inaccurate", lambda f: f["x"] == 0, "hessian"),
    Defect("The derivative of expm1", "expm1", "float32", "inaccurate", lambda f: f["x"] < -17, "grad"),
    Defect("The derivative of sigmoid", "sigmoid", "float32", "inaccurate", lambda f: f["x"] > 17, "grad"),
    Defect("The derivative of tanh", "tanh", "float32", "inaccurate", lambda f: abs(f["x"]) > 9, "grad"),
    Defect("The derivative of ldexp at 0", "ldexp", "float32", "inaccurate", lambda f: f["x"] == 0, "grad"),
    Defect(
        "The derivative of a batched index",
        *("dynamic_index", "float32", "inaccurate"),
        mode="grad",
        only_in_old_jax=True,
    ),
    Defect(
        "Complex arcsinh far up the axis",
        *("asinh", "complex64", "inaccurate"),
        lambda f: (f["x.real"] < 0) & (abs(f["x.imag"]) > -1000 * f["x.real"]) & (abs(f["x.imag"]) < 1e10),
        only_in_old_jax=True,
    ),
)


def _facts_of_failures(defect: Defect, judged: Judged) -> Iterator[dict[str, Any]]:
    (case, *_), verdict = judged
    for mismatch in verdict.mismatches:
        if (
            mismatch.evidence.symptom == defect.symptom
            and (stack_of(case.program.mode).derivative or "jit") == defect.mode
        ):
            found: dict[str, Any] = case.program.attrs | facts.of_sizes(case.program)
            if (element := mismatch.evidence.element) and element.inputs:
                truth = verdict.truth[element.output]
                inputs = {
                    name: np.broadcast_to(x, truth.shape).flat[mismatch.elements] for name, x in case.inputs.items()
                }
                found |= facts.of_elements(inputs, truth.flat[mismatch.elements])
            yield found


def _note_hits(defect: Defect, hits: list[bool], judged: Judged, _: Checker) -> None:
    with np.errstate(all="ignore"):
        hits += [True for found in _facts_of_failures(defect, judged) if np.any(defect.is_it(found))]


def seconds_to_find(defect: Defect, seed: int, limit: float, python: str | None) -> float | None:
    (spec,) = select([defect.op]).specs
    inputs = {name: entry.model_copy(update={"breakpoints": ()}) for name, entry in spec.inputs.items()}
    unaided = Selection([spec.model_copy(update={"inputs": inputs, "examples": ()})], frozenset())
    schedule = Endless(plan(unaided, SweepOptions(dtypes=(defect.dtype,), seed=seed)), ())
    start, hits = time.monotonic(), list[bool]()
    with closing(ProcessBackend(BackendOptions(python=python, timeout=TIMEOUT))) as backend:
        while not hits and time.monotonic() - start < limit and (unit := schedule.take()):
            schedule.note(run_unit(unit, backend, partial(_note_hits, defect, hits)))
    return time.monotonic() - start if hits else None


@click.command()
@click.argument("ops", nargs=-1)
@click.option("--old-python", help="An interpreter with JAX 0.4.30, for the defects that later versions lack.")
@click.option("--seed", default=1)
@click.option("--limit", default=300.0, help="Seconds for each defect.")
def main(ops: tuple[str, ...], old_python: str | None, seed: int, limit: float) -> None:
    for defect in DEFECTS:
        if (old_python or not defect.only_in_old_jax) and (not ops or defect.op in ops):
            seconds = seconds_to_find(defect, seed, limit, old_python if defect.only_in_old_jax else None)
            click.echo(f"| {defect.name} | {defect.op} | {'not found' if seconds is None else f'{seconds:.0f}'} |")


if __name__ == "__main__":
    main()
