"""Drawing graphs, writing them as specs, and editing them."""

import numpy as np
import pytest

from difftest.records import Limits
from difftest.sources.graphs import editor, spec_writer
from difftest.sources.graphs.cases import is_defined, stream_for
from difftest.sources.graphs.editor import Sketch
from difftest.sources.graphs.op_order import BASIC
from difftest.sources.stream import Stream
from difftest.spec.files import catalog_by_stem
from difftest.spec.loader import load
from difftest.spec.substitution import substituted
from difftest.spec.writer import yaml_text
from tests.helpers import symptoms, truth_of, verdict_on


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("x.sum(len(s) - 1) * k", "t0.sum(1) * -2"),
        ("k ** x", "(-2) ** t0"),
        ("x if k > 0 else -x", "-t0"),
        ("lax.map(lambda x, k: x * k, x)", "lax.map(lambda x, k: x * k, t0)"),
        ("[x * k for x in (x, -x) for k in s]", "[x * k for x in (t0, -t0) for k in (3, 4)]"),
        ("lax.pad(x, list(zip(s, s)))", "lax.pad(t0, [(3, 3), (4, 4)])"),
        ("x + np.array(k, dtype)", "t0 + np.array(-2, np.dtype('float16'))"),
    ],
)
def test_an_expression_gets_the_graphs_names_and_its_static_values(text, wanted):
    statics = {"s": (3, 4), "k": -2, "dtype": np.dtype("float16")}
    assert substituted(text, {"x": "t0"}, statics, {"np": np}) == wanted


def test_the_ops_that_steering_names_are_in_the_catalog():
    assert set(catalog_by_stem()) >= BASIC


def test_graphs_have_every_ingredient_and_seldom_repeat_a_pair(grow):
    graphs = [graph for graph, _ in grow(40)]
    nodes, pairs = [node for graph in graphs for node in graph.nodes.values()], [p for g in graphs for p in g.pairs()]
    assert len(graphs) == 40 and {2 <= len(graph.nodes) <= 20 for graph in graphs} == {True}
    assert max(len(graph.nodes) for graph in graphs) >= 18 and len(set(pairs)) > 0.9 * len(pairs)
    assert {node.step.within for node in nodes} == {"", "cond", "loop"}
    assert {"float32", "bool", "int32"} <= {node.dtype for node in nodes}
    assert any(leaf.constant is not None for graph in graphs for leaf in graph.leaves.values())
    assert any(len({first for first, _ in graph.edges()}) < len(list(graph.edges())) for graph in graphs)


def test_limits_hold_for_every_value_in_a_graph(grow):
    graphs = [graph for graph, _ in grow(12, limits=Limits(max_elements=50, max_rank=2, skip_dtypes=("int32",)))]
    values = [value for graph in graphs for value in (*graph.nodes.values(), *graph.leaves.values())]
    assert len(values) > 50
    assert all(np.prod(value.shape) <= 50 and len(value.shape) <= 2 and value.dtype != "int32" for value in values)


@pytest.mark.parametrize("dtype", ["bfloat16", "int32"])
def test_a_graph_reads_back_as_a_spec_whose_cases_are_all_defined(grow, spec_of, write, dtype):
    for graph, inputs in grow(6, dtype):
        stream = stream_for(graph, inputs, Stream(spec_of("neg"), dtype, "jit", 1))
        spec = load(write("graph.yaml", yaml_text(spec_writer.with_example(stream.spec.data, "graph", inputs))))
        truth = truth_of(spec, **inputs)
        assert [array.shape for array in truth.outputs] == [graph.nodes[name].shape for name in graph.outputs]
        assert all(np.isfinite(array).all() for array in truth.outputs) and not np.any(truth.undefined[0])
        assert all(is_defined(stream.case(stream.program(0), 0, draw)) for draw in range(4))


def test_cutting_out_a_node_leaves_the_other_values_as_they_were(grow, spec_of):
    for graph, inputs in grow(8, "int32"):
        constants = {name: leaf.constant for name, leaf in graph.leaves.items() if leaf.constant is not None}
        whole = editor.built(Sketch.of(graph, constants | inputs), spec_of)
        rest = editor.built(whole.without("t0"), spec_of)
        assert rest.graph.ops == graph.ops[1:]
        for before, after in zip(list(whole.steps)[1:], rest.steps, strict=True):
            np.testing.assert_array_equal(whole.values[before], rest.values[after])


@pytest.mark.parametrize(
    ("numpy", "x", "sound", "wrong"),
    [
        # Rounding may land on either side of a jump, or on a point of its own.
        ("np.floor(np.exp(np.log(x)) + 0.5)", [2.5, 2.2], [2, 2], [2, 3]),
        ("np.sign(np.exp(np.log(x)) - 3 + 1e-7)", [3, 4], [0, 1], [1, 0]),
        ("np.floor(np.sqrt(x) ** 2).sum()[None]", [2] * 400, [400], [4000]),
        ("(np.exp(np.log(x)) < x).any()[None] + x[0]", np.linspace(1, 4, 50), [1], [5]),
        # A product may be fused into one of its users only.
        ("(t := x * 0.1, t - t.max())[-1]", [3, 1], [4e-9, -0.2], [1e-4, -0.2]),
    ],
)
def test_a_chain_is_excused_only_where_it_is_ill_conditioned(op, numpy, x, sound, wrong):
    spec = op(numpy, output={"error": "compound"})
    assert symptoms(verdict_on(spec, sound, x=x)) == []
    assert symptoms(verdict_on(spec, wrong, x=x)) == ["inaccurate"]


@pytest.mark.parametrize(
    ("got", "wanted"), [(0, []), (3, []), (1, ["wrong value"]), (999999, ["wrong value"]), (-1, ["wrong value"])]
)
def test_at_a_near_tie_only_the_tied_indexes_are_excused(op, got, wanted):
    spec = op("np.argmax(np.exp(x) * 3)[None]", output={"error": "compound"})
    assert symptoms(verdict_on(spec, np.array([got], "int32"), x=[2, 1, 0, 2.0000002])) == wanted


@pytest.mark.parametrize(("got", "wanted"), [(431, []), (777, []), (4000, ["wrong value"]), (0, ["wrong value"])])
def test_a_count_of_near_ties_is_excused_only_within_its_range(op, got, wanted):
    spec = op("np.floor(np.sqrt(x) ** 2).sum()[None].astype(int)", output={"error": "compound"})
    assert symptoms(verdict_on(spec, np.array([got], "int32"), x=[2] * 400)) == wanted


@pytest.mark.parametrize(("got", "wanted"), [(np.nan, []), (1e-4, []), (999999, ["inaccurate"])])
def test_at_the_edge_of_a_domain_nan_is_excused_and_a_wild_value_is_not(op, got, wanted):
    spec = op("np.sqrt(np.exp(np.log(x)) - 3 + 1e-9)", output={"error": "compound"})
    assert symptoms(verdict_on(spec, [got], x=[3])) == wanted


def test_a_rewrite_that_is_nearer_the_truth_is_no_defect(op):
    assert symptoms(verdict_on(op("np.log(np.exp(x))", output={"error": "compound"}), [100, 1e-9], x=[100, 1e-9])) == []
