"""The pages of a gate, a trace and several backends, each with 2,000 findings, in a real browser."""

import shutil

import pytest

from difftest.records import Ended, GateResult, Snapshot, Step, Target, UnitDone
from difftest.report import files
from difftest.runs import journal
from difftest.runs.conformance import Column, Conformance
from difftest.runs.results import Results

COUNT = 2000
RED = GateResult(snapshot=Snapshot(inputs="", cases=1), regressions={"small/ordinary": "It now fails."}, programs=1)


def multiplied(folder, results, kind):
    """Returns the results of a run in which each of many ops has a copy of one of the real run's findings."""
    unit = next(event for event in journal.read(folder) if isinstance(event, UnitDone) and event.op == "sound")
    targets, events = [Target(op=f"op{number}x", dtype="float32", mode="jit") for number in range(COUNT)], []
    for number, target in enumerate(targets):
        of_unit, of_finding = {
            "gate": ({"gate": RED.model_copy(update={"primitives": (f"primitive{number % 5}",)})}, {}),
            "model": (
                {"step": Step(source=f"model.py:{number}", types="float32[4]", share=9)},
                {"source": f"model.py:{number}", "positions": (number,)},
            ),
        }.get(kind, ({}, {}))
        like = results.new[number % len(results.new)]
        events.append(unit.model_copy(update=target.model_dump() | {"index": number} | of_unit))
        events.append(like.model_copy(update=target.model_dump() | {"id": f"f{number}"} | of_finding))
    request = results.started.request.model_copy(
        update={"gate": kind == "gate" and "gate.yaml", "is_trace": kind == "model"}
    )
    started = results.started.model_copy(update={"targets": tuple(targets), "request": request, "specs": {}})
    return Results([started, *events, Ended(outcome="complete", seconds=1)])


@pytest.mark.nightly
@pytest.mark.parametrize("kind", ["gate", "model", "conformance"])
def test_a_page_opens_and_filters_at_either_width_in_either_theme(tab, visit, folder, results, tmp_path, kind):
    many, size = multiplied(folder, results, kind), tab[0].viewport_size
    if kind == "conformance":
        many = Conformance(
            [Column("one", many.backend, [(folder, many)]), Column("two", many.backend, [(folder, results)])]
        )
    else:
        shutil.copytree(folder / "repro", tmp_path / "repro")
    files.write_all(many, tmp_path)
    page = visit(tmp_path / "report.html")
    for width, theme in [(1280, "light"), (1280, "dark"), (390, "dark"), (390, "light")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        page.wait_for_function("theme => document.documentElement.dataset.theme === theme", arg=theme)
        for text, shown in [("op1999x", "1 o"), ("", "2")]:
            page.fill("#search", text)
            page.wait_for_function("start => document.querySelector('#count').textContent.startsWith(start)", arg=shown)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size(size)
