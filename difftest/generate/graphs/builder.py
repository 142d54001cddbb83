"""Puts a graph together node by node, and evaluates each on one set of values as it is added."""

import copy
import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.errors import SpecError
from difftest.generate.domain import Domain, domain_of
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.program.program import Case, Constant, Node, Operand, Program, Result, Within
from difftest.reference.graph import KEEP_SPECIAL_VALUES, NodeReference, domain_faults, wide
from difftest.spec import scope
from difftest.spec.schema import Input, OpSpec
from difftest.spec.substitution import literal

_INTEGERS = ("bool", "int32", "uint32", "int8", "uint8", "int16")
_WIDEST_REACH = 1e4
_READ_THE_SIGN_OF_ZERO = ("angle", "atan2", "copysign", "signbit")
"""A compiler may give a zero either sign if it is computed from floats, so these ops take no such value."""


def dtypes_within(dtype: str) -> tuple[str, ...]:
    """Returns the dtypes that a graph may use. No float is narrower than `dtype`, in which the graph is judged."""
    main_dtype = np.dtype(dtype)
    wider = ["float32"] if dtypes.is_float(main_dtype) and main_dtype.itemsize < 4 else []
    parts = [dtypes.real_of(main_dtype).name] if dtypes.is_complex(main_dtype) else []
    return tuple(dict.fromkeys([dtype, *wider, *parts, *_INTEGERS]))


def domain_for(program: Program, name: str, reach: tuple[float, float]) -> Domain:
    """Returns the domain of an op's input, cut down to `reach` unless the input holds indexes. Raises MisfitError."""
    operand = program.operands[name]
    try:
        spec_domain = domain_of(program.spec, name, operand, program.statics)
    except SpecError:
        raise MisfitError from None
    is_index = not dtypes.is_inexact(operand.dtype) and None not in (operand.entry.min, operand.entry.max)
    if is_index or spec_domain.each_between or operand.dtype.kind == "b":
        return spec_domain
    low, high = max(spec_domain.low, reach[0]), min(spec_domain.high, reach[1])
    if not dtypes.is_inexact(operand.dtype):
        low, high = math.ceil(low), math.floor(high)
    if low > high:
        raise MisfitError
    return Domain(operand.dtype, low, high)


def domain_around(program: Program, name: str, values: Array) -> Domain:
    """Returns the domain for later draws of a float operand that now has these values. Raises MisfitError."""
    operand = program.operands[name]
    if program.op in KEEP_SPECIAL_VALUES and not operand.entry.model_dump(
        include={"min", "max", "finite"}, exclude_defaults=True
    ):
        return Domain(operand.dtype, -math.inf, math.inf, nan=True)
    if not np.isfinite(values).all():
        raise MisfitError
    most = max(float(np.abs(values.astype(complex)).max()), _WIDEST_REACH)
    return domain_for(program, name, (-most, most))


class Builder:
    """A graph under construction, with a sample value for each of its arrays."""

    def __init__(self, dtype: str) -> None:
        self.dtype = np.dtype(dtype)
        self.specs: dict[str, OpSpec] = {}
        self.operands: dict[str, Operand] = {}
        self.constants: dict[str, Constant] = {}
        self.nodes: dict[str, Node] = {}
        self.dtypes: dict[str, DType] = {}
        self.values: dict[str, Array] = {}
        """The sample value of each operand, constant and node, with floats in float64."""

    def copy(self) -> "Builder":
        other = copy.copy(self)
        vars(other).update({name: dict(table) for name, table in vars(self).items() if isinstance(table, dict)})
        return other

    def case(self, outputs: Iterable[str]) -> Case:
        """Returns the graph with its sample inputs."""
        outputs = tuple(outputs)
        # A float in a wider type is only as good as the narrowest that went into it.
        output_dtypes = tuple(
            self.dtype if dtypes.is_float(dtype) and dtypes.is_float(self.dtype) else dtype
            for dtype in map(self.dtypes.__getitem__, outputs)
        )
        x64 = self.dtype.name in dtypes.NEED_X64
        program = Program(
            self.specs, self.dtype, "jit", self.operands, self.nodes, output_dtypes, x64, self.constants, outputs
        )
        inputs = {name: numbers.cast(self.values[name], operand.dtype) for name, operand in self.operands.items()}
        return Case(program, inputs, inputs)

    def add_constant(self, domain: Domain, values: Array) -> str:
        values = self._keep(name := f"c{len(self.constants)}", domain.dtype, domain.clip(values))
        if not np.isfinite(values).all():
            raise MisfitError
        listed = values.flat[:1] if (values == values.flat[0]).all() else values.ravel()
        self.constants[name] = Constant(domain.dtype, values.shape, tuple(listed.tolist()))
        return name

    def add_operand(self, domain: Domain, values: Array) -> str:
        values = self._keep(name := f"x{len(self.operands)}", domain.dtype, domain.clip(values))
        ends = [literal(np.array(end.tolist())) for end in domain.each_between or ()] or [domain.low, domain.high]
        low, high = (None, None) if domain.dtype.kind == "b" or domain.is_everything else ends
        entry = Input(shape=" ".join(map(str, values.shape)), min=low, max=high)
        self.operands[name] = Operand(domain.dtype, values.shape, tuple((name, n) for n in range(values.ndim)), entry)
        return name

    def add_node(self, plain: Program, arguments: Mapping[str, str], pick: int, within: Within) -> str:
        """Applies the op of `plain`, whose operands fit the arguments. Raises MisfitError."""
        spec, (node,) = plain.spec, plain.nodes.values()
        node = replace(node, arguments=dict(arguments), within=within)
        if spec.op in _READ_THE_SIGN_OF_ZERO and any(map(self._is_computed_from_floats, arguments.values())):
            raise MisfitError
        try:
            with scope.quietly(), scope.limited(spec):
                node, values = self._evaluated(plain, NodeReference(spec, node), pick)
        except Exception as error:  # A reference need not take what its spec would never draw.
            raise MisfitError from error
        assert node.result
        if not values.size or node.result.dtype.name not in dtypes_within(self.dtype.name):
            raise MisfitError
        self._keep(name := f"t{len(self.nodes)}", node.result.dtype, values)
        self.specs[spec.op], self.nodes[name] = spec, node
        return name

    def _is_computed_from_floats(self, name: str) -> bool:
        sources = self.nodes[name].arguments.values() if name in self.nodes else ()
        return any(dtypes.is_inexact(self.dtypes[source]) for source in sources)

    def is_telling(self, name: str, *, least: int) -> bool:
        """Whether a node has at least so many elements, and is more than a copy of an argument."""
        values, arguments = self.values[name], self.nodes[name].arguments.values()
        return values.size >= least and not any(np.array_equal(values, self.values[other]) for other in arguments)

    def elements_moved(self, source: str, user: str) -> int:
        """Returns how many elements of a node would show a small error in all of a node that it takes."""
        reference, old = NodeReference(self.specs[self.nodes[user].op], self.nodes[user]), self.values[source]
        changed = 0.98 * old + 0.02 * (old == 0) if dtypes.is_inexact(old.dtype) else old ^ np.ones_like(old)
        try:
            with scope.quietly(), scope.limited(reference.spec):
                moved = reference.result(self.values | {source: np.asarray(changed)})
                return int(np.count_nonzero(~np.isclose(moved, self.values[user], 1e-4)))
        except Exception:  # The change may have left the op's domain.
            return 0

    def _evaluated(self, plain: Program, reference: NodeReference, pick: int) -> tuple[Node, Array]:
        """Returns the node with the type of its result, which only evaluating it can tell, and its value."""
        if not reference.is_defined(self.values):
            raise MisfitError
        out, picked = reference.outputs(self.values), None
        if isinstance(out, tuple | list):
            out = out[picked := pick % len(out)]
        # A Python number has no dtype, and the oracle couldn't follow it.
        if not isinstance(out, np.ndarray | np.generic):
            raise MisfitError
        dtype, is_declared = _result_dtype(plain, picked or 0, out.dtype)
        result = Result(dtype, out.shape, picked, out.dtype != wide(dtype), not is_declared)
        node = reference.node = replace(reference.node, result=result)
        if node.within in ("loop", "scan"):
            # The op is also given values that are not tested against its domain.
            start = node.arguments[plain.inputs[0]]
            keeps_its_type = (out.shape, dtype) == (self.values[start].shape, self.dtypes[start])
            if any(domain_faults(plain.spec)) or (node.within == "loop" and not keeps_its_type):
                raise MisfitError
        values = numbers.cast(reference.result(self.values) if node.within else out, wide(dtype))
        if not reference.is_in_range(values, self.dtype):
            raise MisfitError
        return node, values

    def _keep(self, name: str, dtype: DType, values: Array) -> Array:
        # A reference that wrote to its argument would change it for the other nodes too.
        self.dtypes[name], self.values[name] = dtype, numbers.widened(np.asarray(values), dtypes.FLOAT64)
        self.values[name].flags.writeable = False
        return self.values[name]


def _result_dtype(plain: Program, pick: int, computed: DType) -> tuple[DType, bool]:
    """Returns the dtype of an op's result, and whether its spec says so."""
    if (declared := plain.output_dtype(pick)) is not None:
        return declared, True
    if not dtypes.is_inexact(computed):
        return (computed if computed == plain.dtype or computed.kind == "b" else np.dtype(np.int32)), False
    if not dtypes.is_inexact(plain.dtype):
        return dtypes.like(computed, dtypes.FLOAT32), False
    return dtypes.like(computed, dtypes.real_of(plain.dtype)), True
