"""Patterns, mutants, the corpus, and the values and modes that graphs get."""

from dataclasses import replace

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from difftest.commands.fuzz import patterns, recipes
from difftest.commands.fuzz.corpus import Corpus
from difftest.commands.fuzz.features import features_of
from difftest.commands.fuzz.meshes import partial_sums
from difftest.commands.fuzz.op_order import BASIC
from difftest.commands.fuzz.records import RecipeStep
from difftest.commands.fuzz.subgraphs import recipes_in
from difftest.errors import UsageError
from difftest.generate.graphs.cases import drawn
from difftest.generate.graphs.editor import Sketch
from difftest.harness.checker import Checker
from difftest.program.mesh import Mesh
from difftest.program.source import source_of
from difftest.readers.jaxpr import capture
from difftest.spec.files import catalog_by_stem


def recipe(*steps):
    return tuple(
        RecipeStep(op=op, name=f"t{n}", arguments=tuple(names)) for n, (op, *names) in enumerate(map(str.split, steps))
    )


@pytest.fixture
def follow(grow, monkeypatch):
    """Graphs that follow a recipe as it is."""
    monkeypatch.setattr(recipes, "mutated", lambda parent, rng: parent)
    return lambda steps, count=1, **more: grow(count, parent=steps, ops=BASIC | {step.op for step in steps}, **more)


def test_the_patterns_name_only_ops_of_the_catalog():
    named = {op for pattern in patterns.REWRITES + patterns.FUSIONS for step in pattern for op in step.op.split("|")}
    assert named - set(catalog_by_stem()) == {recipes.ANY_OP}


def test_a_graph_is_built_again_from_its_recipe(grow, follow):
    for case in grow(6, ops=["reduce_sum", "transpose", "exp", "reverse"]):
        (again,) = follow(recipes.recipe_of(case.program))
        assert again.program.ops[:2] == case.program.ops[:2]


def test_an_operand_that_is_used_twice_gives_a_constant_that_later_ops_take(follow):
    graphs = [case.program for case in follow(recipe("bitwise_xor xa xa", "cast t0", "angle t1"), 12)]
    twinned = [graph.ops for graph in graphs if set(graph.nodes[0].operands) == {"x0"}]
    assert len(twinned) >= 10 and ("bitwise_xor", "cast", "angle") in twinned


def test_no_op_reads_the_sign_of_a_zero_that_floats_made(follow):
    graphs = [case.program for case in follow(recipe("subtract xa xb", "angle t0"), 4)]
    assert graphs and all(graph.ops != ("subtract", "angle") for graph in graphs)


@pytest.mark.parametrize(("first", "takes_nan"), [("maximum xa xb", True), ("multiply xa xb", False)])
def test_nan_is_given_only_to_ops_that_choose_values(follow, first, takes_nan):
    (case,) = follow(recipe(first, "neg t0"))
    cases = [drawn(case, np.random.default_rng(turn), turn) for turn in range(24)]
    assert any(np.isnan(values).any() for each in cases for values in each.inputs.values()) == takes_nan
    assert max(np.abs(np.nan_to_num(each.inputs["x0"], posinf=0, neginf=0)).max() for each in cases) > 100


@pytest.mark.parametrize("mode", ["grad", "vmap", "sharded", "grad+vmap"])
def test_a_graph_passes_in_another_mode_and_keeps_it_when_it_is_edited(grow, backend, mode):
    for case in grow(2, ops=["sin", "multiply", "reverse", "reduce_sum"], mode=mode):
        verdict = Checker(case.program).check(drawn(case, np.random.default_rng(0), 1), backend)
        assert verdict.compared > verdict.excused.sum() and not verdict.mismatches
        assert Sketch.of(case).without([case.program.nodes[0].name]).built().program.mode == mode


def test_features_tell_a_rewrite_from_a_fusion(follow, backend):
    def features(*steps):
        (case,) = follow(recipe(*steps))
        return features_of(*backend.hlo(source_of(case.program), list(case.inputs.values())))

    assert "rewrite of negate" in features("neg xa", "neg t0")
    assert features("sin xa", "cos t0") == []
    assert "fusion of reverse into sine" in features("reverse xa", "sin t0")


def test_the_corpus_keeps_the_shortest_graph_and_joins_what_the_file_has(tmp_path):
    short, long, path = recipe("exp", "log t0"), recipe("neg", "exp t0", "log t1"), tmp_path / "corpus.json"
    Corpus({"rewrite a": long, "fusion b": long}).save(path)
    Corpus({"rewrite a": short, "library c": short}).save(path)
    corpus = Corpus.read(path)
    assert corpus.recipes == {"rewrite a": short, "fusion b": long, "library c": short}
    assert corpus.gains(["rewrite a", "fusion b", "fusion d"], short) == ("fusion b", "fusion d")


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2, "graphs": []}', "[" * 10_000])
def test_a_file_that_is_no_corpus_is_refused_and_kept(write, text):
    with pytest.raises(UsageError, match="is no corpus"):
        Corpus({"rewrite a": recipe("exp")}).save(path := write("corpus.json", text))
    assert path.read_text() == text


def test_a_models_ops_become_recipes(follow):
    model = capture(lambda x: jax.lax.rsqrt(jnp.square(x) + 1.0), [np.ones(3, "float32")])
    (steps,) = recipes_in(model.case.program, BASIC).values()
    assert ("square", "add", "rsqrt") in [case.program.ops for case in follow(steps, 8)]


@pytest.mark.nightly
def test_partial_sums_are_asked_for_only_along_what_a_product_sums_over(grow, backend):
    mesh, by_attrs = Mesh((("a", 2),), is_explicit=True), {}
    for case in grow(60, ops=["batch_matmul"]):
        product = case.program.nodes[0]
        if product.op.name == "batch_matmul" and (
            split := partial_sums(case.program, product, mesh, np.random.default_rng(0))
        ):
            first = Sketch.of(case).without([node.name for node in case.program.nodes[1:]]).built()
            by_attrs[repr(product.attrs)] = replace(
                first, program=replace(first.program, shardings=split, mode="sharded")
            )
    assert len(by_attrs) >= 3
    for case in by_attrs.values():
        verdict = Checker(case.program).check(drawn(case, np.random.default_rng(0), 1), backend)
        assert verdict.compared and not verdict.mismatches
