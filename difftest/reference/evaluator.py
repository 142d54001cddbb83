"""Evaluates a program with NumPy: the one op of a plain program, or a graph node by node."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.program.ops import FUNCTION, HELPER
from difftest.program.program import Node, Program
from difftest.program.writer import wide
from difftest.reference import helpers
from difftest.reference.meaning import Inputs, Meaning, Watch
from difftest.reference.walker import Walker
from difftest.spec import scope


class NodeReference:
    """The NumPy side of one node that is no control flow."""

    def __init__(self, node: Node, libraries: Mapping[str, Any] | None = None) -> None:
        self.node, self.op = node, node.spec_op
        self.faults = list(self.op.faults()) if libraries is None else []
        libraries = self.op.libraries(*self.faults) | {HELPER: helpers} if libraries is None else libraries
        self.scope = {**libraries, **node.statics}
        self.bodies = list(map(Evaluator, node.bodies))

    def evaluate(self, text: str, names: Inputs, watch: Watch = None) -> Any:
        """Returns the value of one of the op's expressions."""
        known = {**self.scope, **names, scope.WATCH: watch}
        known.update((FUNCTION, partial(body.call, watch)) for body in self.bodies)
        return eval(scope.compiled(text, watched=watch is not None), known)

    def outputs(self, operands: Sequence[Any], watch: Watch = None) -> Any:
        """Returns all that the op gives within a graph, before one output is picked and converted."""
        return self.evaluate(self.op.expression("numpy"), self._named(operands), watch)

    def results(self, operands: Sequence[Any], watch: Watch = None) -> Sequence[Any]:
        out, results = self.outputs(operands, watch), self.node.results
        if len(results) > 1:
            return tuple(out)
        out = out if results[0].pick is None else out[results[0].pick]
        return [out.astype(wide(results[0].dtype)) if results[0].casts_reference else out]

    def rule_out_operands(self, operands: Sequence[Any]) -> None:
        """Raises UndefinedError if the op can't be judged on these operands."""
        helpers.rule_out(any(self.evaluate(fault, self._named(operands)) for fault in self.faults))

    def rule_out_results(self, results: Sequence[Any], graph_dtype: DType) -> None:
        """Raises UndefinedError if a result is too near the ends of the range of the graph's dtype."""
        floats = [result for result in results if dtypes.is_inexact(np.asarray(result).dtype)]
        faults = list(self.op.range_faults("out", graph_dtype))
        helpers.rule_out(any(self.evaluate(fault, {"out": result}) for result in floats for fault in faults))

    def _named(self, operands: Sequence[Any]) -> dict[str, Any]:
        return dict(zip(self.op.spec.inputs, operands, strict=False))


def _widened(array: Any) -> Array:
    return numbers.widened(np.asarray(array), dtypes.FLOAT64)


class Evaluator:
    """The NumPy side of a graph. Floats stay in the width of the inputs from one node to the next."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._references: dict[str, NodeReference] = {}

    def _reference(self, node: Node) -> NodeReference:
        return self._references.get(node.name) or self._references.setdefault(node.name, NodeReference(node))

    def outputs(self, inputs: Inputs, watch: Watch = None) -> tuple[Any, ...]:
        watched = partial(helpers.beside, next(iter(inputs.values())))

        def compute(node: Node, operands: list[Any]) -> Sequence[Any]:
            results = self._reference(node).results(operands, watch)
            return results if operands else list(map(watched, results))

        with scope.limited(self.program.spec):
            return Walker(compute, lambda array: watched(_widened(array))).outputs(self.program, inputs)

    def call(self, watch: Watch, *operands: Any) -> tuple[Any, ...]:
        return self.outputs(dict(zip(self.program.operands, operands, strict=True)), watch)

    @cached_property
    def walker(self) -> Walker:
        """A walker that computes in float64, from inputs of any width."""
        return Walker(lambda node, operands: self._reference(node).results(list(map(_widened, operands))))

    @cached_property
    def guarded_walker(self) -> Walker:
        """A walker of float64 values that raises UndefinedError before an op is given what it is not defined on."""

        def compute(node: Node, operands: list[Any]) -> Sequence[Any]:
            (reference := self._reference(node)).rule_out_operands(operands)
            reference.rule_out_results(results := reference.results(operands), self.program.dtype)
            return results

        return Walker(compute, _widened)

    def is_defined(self, inputs: Inputs) -> bool:
        """Whether every node is defined and in range on these inputs. Raises SpecError."""
        spec, values = self.program.spec, {name: _widened(array) for name, array in inputs.items()}
        with scope.blamed_on(spec, ("output", "undefined")), scope.quietly(), scope.limited(spec):
            return not helpers.is_ruled_out(lambda: self.guarded_walker.outputs(self.program, values))


def meaning_of(program: Program, in_jax: Callable[..., Any] | None = None) -> Meaning:
    """Returns what a program means before its mode is applied. `in_jax` runs a spec's `impl.reference`."""
    if program.is_graph:
        graph = Evaluator(program)
        return Meaning(program.used_inputs, graph.outputs, None, lambda inputs: not graph.is_defined(inputs), None)
    spec, (node,) = program.spec, program.nodes
    numpy, compare, undefined, mpmath = spec.impl.numpy, spec.output.compare, spec.output.undefined, spec.impl.mpmath
    libraries = scope.libraries(spec, "np" if in_jax else numpy) | (scope.libraries(spec, compare) if compare else {})
    reference = NodeReference(node, libraries)

    def evaluate(text: str, names: Inputs, watch: Watch) -> Any:
        with scope.limited(spec):
            return reference.evaluate(text, names, watch)

    def result(inputs: Inputs, watch: Watch) -> Any:
        if in_jax is None:
            return evaluate(numpy, inputs, watch)
        # An input that the expression doesn't name may have been left out.
        with scope.limited(spec):
            return (watch(in_jax) if watch else in_jax)(*(inputs.get(name, np.zeros(())) for name in spec.inputs))

    def compared(out: Any, inputs: Inputs, watch: Watch) -> Any:
        return evaluate(compare or "out", {**inputs, "out": out}, watch)

    def masks(inputs: Inputs) -> Any:
        function = {FUNCTION: partial(reference.bodies[0].call, None)} if reference.bodies else {}
        return scope.evaluate(spec, ("output", "undefined"), undefined, node.statics | function | dict(inputs))

    def exact(values: Inputs) -> Any:
        return evaluate(mpmath or "", scope.libraries(spec, mpmath or "") | dict(values), None)

    return Meaning(
        used_inputs=program.used_inputs,
        result=result,
        compare=compared if compare else None,
        undefined=masks if undefined else None,
        exact=exact if mpmath else None,
    )
