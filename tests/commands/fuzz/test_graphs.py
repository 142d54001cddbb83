"""Drawing graphs, writing them as specs, and editing them."""

import numpy as np
import pytest

from difftest.commands.fuzz import wrapping
from difftest.commands.fuzz.op_order import BASIC
from difftest.generate.graphs.cases import drawn
from difftest.generate.graphs.editor import Sketch
from difftest.harness.checker import Checker
from difftest.program.edges import edges
from difftest.program.program import Case
from difftest.records import Limits
from difftest.spec.files import catalog_by_stem
from difftest.spec.loader import load
from difftest.spec.substitution import substituted
from difftest.spec.writer import yaml_text
from difftest.triage import graph_spec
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
    graphs = [case.program for case in grow(60)]
    nodes = [node for graph in graphs for node in graph.nodes]
    links = [[(edge.source, edge.user) for edge in edges(graph.nodes)] for graph in graphs]
    pairs = [pair for each in links for pair in {(source.op.name, user.op.name) for source, user in each}]
    assert len(graphs) == 60 and {2 <= len(graph.nodes) <= 20 for graph in graphs} == {True}
    assert max(len(graph.nodes) for graph in graphs) >= 18 and len(set(pairs)) > 0.85 * len(pairs)
    assert {wrapping.kind_of(node) for node in nodes} == {"", "cond", "loop", "scan"}
    assert {"float32", "bool", "int32"} <= {node.results[0].dtype.name for node in nodes}
    assert any(graph.constants for graph in graphs)
    assert any(len({source.name for source, _ in each}) < len(each) for each in links)


def test_limits_hold_for_every_value_in_a_graph(grow):
    graphs = [case.program for case in grow(12, limits=Limits(max_elements=50, max_rank=2, skip_dtypes=("int32",)))]
    values = [value for graph in graphs for value in graph.types.values()]
    assert len(values) > 50
    assert all(np.prod(value.shape) <= 50 and len(value.shape) <= 2 and value.dtype != "int32" for value in values)


@pytest.mark.parametrize("dtype", ["bfloat16", "float32", "int32"])
def test_a_graph_that_is_saved_as_a_spec_means_what_its_nodes_do(grow, write, dtype):
    for case in grow(8, dtype, limits=Limits(max_elements=500)):
        graph = case.program
        spec = load(write("graph.yaml", yaml_text(graph_spec.spec_data(case, "graph"))))
        for turn in range(4):
            inputs = drawn(case, np.random.default_rng(turn), turn).inputs
            saved, by_node = truth_of(spec, **inputs), Checker(graph).truth(Case(graph, inputs))
            assert [array.shape for array in by_node.outputs] == [graph.types[n].shape for n in graph.outputs]
            assert not np.any(by_node.undefined[0])
            np.testing.assert_equal((saved.outputs, saved.undefined), (by_node.outputs, by_node.undefined))


def test_a_graph_is_undefined_where_one_of_its_ops_is_and_so_is_its_spec(grow, write):
    case = next(case for case in grow(8, ops=["log", "neg"]) if case.program.ops[0] == "log")
    inputs = case.inputs | {"x0": -case.inputs["x0"]}
    spec = load(write("graph.yaml", yaml_text(graph_spec.spec_data(case, "graph"))))
    truths = truth_of(spec, **inputs), Checker(case.program).truth(Case(case.program, inputs))
    assert all(truth.undefined[0].all() for truth in truths)


def test_cutting_out_a_node_leaves_the_other_values_as_they_were(grow):
    for case in grow(8, "int32"):
        whole = Sketch.of(case)
        rest = Sketch.of(whole.without(["t0"]).built())
        assert rest.original.program.ops == case.program.ops[1:]
        before, after = ([name for node in nodes for name in node.values] for nodes in (whole.nodes[1:], rest.nodes))
        np.testing.assert_equal([*whole.values(before).values()], [*rest.values(after).values()])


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


@pytest.mark.parametrize(("last", "wanted"), [(1, []), (0, []), (9, []), (90, ["inaccurate"])])
def test_a_function_near_its_root_may_land_on_zero(op, last, wanted):
    spec = op("np.heaviside(np.logaddexp.accumulate(x), 9)", dtypes=["float64"], output={"error": "compound"})
    x = [-3.263821709583357, -1.1133710291976364, -0.4567981622003992]
    assert symptoms(verdict_on(spec, [0, 0, last], x=x)) == wanted


@pytest.mark.parametrize(
    ("function", "beside_a_pole", "clear_of_one"),
    [("np.tan", 4.7124, 4.0), ("scipy.special.gamma", -3.00001, -3.5), ("scipy.special.psi", -3.00001, -3.25)],
)
def test_any_size_is_excused_only_where_rounding_reaches_a_pole(op, function, beside_a_pole, clear_of_one):
    spec = op(f"np.floor({function}(np.cbrt(x) ** 3))", output={"error": "compound"})
    assert symptoms(verdict_on(spec, [1e9], x=[beside_a_pole])) == []
    assert symptoms(verdict_on(spec, [1e9], x=[clear_of_one])) == ["inaccurate"]


@pytest.mark.parametrize(("second", "wanted"), [(4, []), (5, []), (8, ["wrong value"])])
def test_an_integer_that_only_a_small_error_gives_is_excused(op, second, wanted):
    numpy = "ranking.unique(np.add.accumulate(x), 8)[1][1:2]"
    spec = op(numpy, imports=["ranking"], dtypes=["bfloat16"], output={"error": "compound", "accumulator": "dtype"})
    assert symptoms(verdict_on(spec, np.array([second], "int32"), x=[-9, -7, 0, 0, 0, -0.82, 0.9])) == wanted


@pytest.mark.parametrize(("count", "wanted"), [(16, []), (21, ["wrong value"])])
def test_small_errors_are_tried_even_if_no_large_one_moves_an_integer(op, count, wanted):
    numpy = f"(t := scipy.special.expit(x).astype(int), (t[:16].sum() - t[16:].sum() == {count})[None] * 1)[1]"
    spec = op(numpy, output={"error": "compound"})
    assert symptoms(verdict_on(spec, np.array([1], "int32"), x=[17] * 16 + [13] * 5)) == wanted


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


@pytest.mark.parametrize(("got", "wanted"), [(-0.026871804, []), (-0.0288, ["inaccurate"])])
def test_a_whole_power_of_a_negative_number_keeps_the_slope_of_the_steps_before_it(op, got, wanted):
    spec = op("np.cos(x[:4].sum(keepdims=True)) ** x[4:]", output={"error": "compound"})
    assert symptoms(verdict_on(spec, [got], x=[-7.3, -6.401, -20.65, -20.6, 1])) == wanted
