"""A spec's op, a fuzzed graph and a traced model are one kind of program, with one JSON and one reducer."""

from dataclasses import replace

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from difftest.commands.fuzz import wrapping
from difftest.generate.builder import build_plain
from difftest.generate.graphs.builder import Builder, domain_for
from difftest.generate.graphs.editor import Sketch
from difftest.generate.preferred import Preferred
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.program import as_json
from difftest.program.mesh import Mesh, Sharding
from difftest.program.modes.stack import EVERY_MODE
from difftest.program.source import source_of
from difftest.readers.jaxpr import capture
from difftest.spec.files import catalog_by_stem
from difftest.spec.loader import load
from difftest.spec.writer import yaml_text
from difftest.triage import graph_spec
from difftest.triage.shrink.passes import shrink
from difftest.triage.shrink.search import Search
from tests.helpers import truth_of

X = np.linspace(0.5, 3, 24, dtype=np.float32).reshape(4, 6)


def spec_of(op):
    return load(catalog_by_stem()[op])


def plain(op, shape=X.shape):
    return build_plain(spec_of(op), "float32", "jit", Preferred({"shape": shape}))


def of_a_spec():
    stream = Stream(spec_of("cos"), "float32", "jit", 1)
    return stream.case(stream.program(2), 2, 0)


def fuzzed():
    graph = Builder("fuzz", X.dtype)
    x = graph.add_operand(domain_for(plain("sin"), "x", (0.25, 4)), X)
    first = graph.add_op(plain("sin"), [x], 0)
    looped = wrapping.in_a_scan(graph, plain("cos"), first.values, 0, is_loop=True)
    mapped = wrapping.in_a_scan(graph, plain("exp", X.shape[1:]), looped.values, 0, is_loop=False)
    return graph.case(mapped.values)


def traced():
    def model(x):
        total = lax.scan(lambda total, row: (total + lax.cos(row), None), x[0], x * 0.5)[0]
        steps = lax.while_loop(lambda n: n < 3, lambda n: n + 1, 0)
        largest = lax.reduce(x, -np.inf, lambda a, b: lax.max(a, b) + 0, (0,))
        return lax.cond(steps > 2, jnp.exp, jnp.negative, total) + largest + lax.iota("float32", 6)

    return Sketch.of(capture(model, [X]).case).built()


EACH_KIND = pytest.mark.parametrize("make", [of_a_spec, fuzzed, traced])


@EACH_KIND
def test_a_program_comes_back_from_its_json(make):
    program = make().program
    again = as_json.loads(text := as_json.dumps(program), spec_of)
    assert (again, hash(again), as_json.dumps(again)) == (program, hash(program), text)
    assert source_of(again) == source_of(program)
    assert [node.source for node in again.nodes] == [node.source for node in program.nodes]


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_what_a_mode_chose_comes_back_from_the_json(mode):
    program = Stream(spec_of("leaky_relu"), "float32", mode, 1).program(1)
    again = as_json.loads(as_json.dumps(program), spec_of)
    assert again == program and source_of(again) == source_of(program)


def test_a_mesh_and_a_sharding_come_back_from_the_json():
    program = fuzzed().program
    sharding = Sharding(Mesh((("a", 2), ("b", 4)), is_explicit=True), (("b",), None), unreduced=("a",))
    sharded = replace(program, shardings={program.nodes[0].name: sharding})
    assert as_json.loads(as_json.dumps(sharded), spec_of) == sharded != program


def test_programs_that_differ_in_a_parameter_differ():
    first, second = (capture(lambda x, n=n: lax.integer_pow(x, n), [X]).case.program for n in (2, 3))
    assert first != second and as_json.dumps(first) != as_json.dumps(second)


@pytest.mark.parametrize("make", [fuzzed, traced])
def test_a_graph_with_control_flow_means_the_same_to_jax_and_as_a_spec(make, backend, write):
    case = make()
    verdict = Checker(case.program).check(case, backend)
    assert verdict.compared > verdict.excused.sum() == 0 and not verdict.mismatches
    spec = load(write("graph.yaml", yaml_text(graph_spec.spec_data(case, "graph"))))
    saved, truth = truth_of(spec, **case.inputs), Checker(case.program).truth(case)
    np.testing.assert_equal((saved.outputs, saved.undefined), (truth.outputs, truth.undefined))


class WrongCosine(Checker):
    """Runs a program with every cosine 1% too large."""

    def __init__(self, program, known=None):
        super().__init__(program, known)
        body = self.source.body.replace("jnp.cos(", "wrong(").replace("lax.cos(", "wrong(")
        self.source = replace(self.source, body=f"wrong = lambda x: jax.lax.cos(x) * 1.01\n{body}")


@EACH_KIND
def test_one_reducer_finds_the_wrong_op_and_one_element(make, backend):
    case = make()
    (mismatch, *_) = WrongCosine(case.program).check(case, backend).mismatches
    search = Search(case, mismatch.evidence, backend, checker_of=WrongCosine)
    assert case.program.size > 1 and shrink(search) == "minimal"
    assert search.program.ops == ("cos",) and search.program.size == 1


def test_a_scan_of_no_turns_has_empty_results():
    model = capture(lambda x: jax.lax.map(jnp.sin, x), [X[:0]])
    assert Checker(model.case.program).truth(model.case).outputs[0].shape == (0, 6)
