"""What the director of a fuzzing run does when the run is resumed."""

from difftest.commands.fuzz import supply as graph_supply
from difftest.commands.fuzz.job import prepare
from difftest.commands.fuzz.options import FuzzOptions
from difftest.commands.fuzz.records import Drafted
from difftest.engine import execution, loop
from difftest.engine.pool import InlinePool
from difftest.records import UnitDone

OPS = ("neg", "minimum", "exp", "reverse")


def test_a_resumed_run_is_steered_by_the_graphs_that_it_does_not_draw_again(backend, monkeypatch):
    monkeypatch.setattr(graph_supply, "_DRAFTS_IN_A_ROUND", 1)
    job = prepare(FuzzOptions(targets=OPS, dtypes=["float32"], max_elements=64, programs=8, seed=1))
    with InlinePool(backend) as pool:
        whole = execution.in_memory(job, pool)[1].events
        earlier = [event for event in whole if isinstance(event, UnitDone) and event.index < 4]
        drafts, later = [event for event in whole if isinstance(event, Drafted)], []
        resumed = job.director((), loop.Clock(0), later.append)
        resumed.recall([drafts[0], *earlier])
        loop.run(resumed, pool)
    assert later[0] == drafts[1]
    rest = {event.index: event.graph for event in whole if isinstance(event, UnitDone) and event.index >= 4}
    assert {event.index: event.graph for event in later[1:]} == rest != {}
