"""The pages of a gate, a trace and several backends, each with 2,000 findings, in a real browser."""

import shutil

import pytest

from difftest.commands.gate.records import GateDone, GateResult, Snapshot
from difftest.commands.gate.report import GateReport
from difftest.commands.report import conformance_files
from difftest.commands.report.conformance import Column, Conformance
from difftest.commands.run.report import RunReport
from difftest.commands.trace.records import Step, StepDone
from difftest.commands.trace.report import TraceReport
from difftest.records import Ended, Target, UnitDone
from difftest.runs import journal

COUNT = 2000
RED = GateResult(snapshot=Snapshot(inputs="", cases=1), regressions={"small/ordinary": "It now fails."}, programs=1)


def multiplied(folder, results, kind):
    """Returns the report on a run in which each of many ops has a copy of one of the real run's findings."""
    unit = next(event for event in journal.read(folder) if isinstance(event, UnitDone) and event.op == "sound")
    targets, events = [Target(op=f"op{number}x", dtype="float32", mode="jit") for number in range(COUNT)], []
    for number, target in enumerate(targets):
        done, of_finding = unit.model_copy(update=target.model_dump() | {"index": number}), {}
        if kind == "gate":
            done = done.extended(GateDone, gate=RED.model_copy(update={"primitives": (f"primitive{number % 5}",)}))
        elif kind == "model":
            done = done.extended(StepDone, step=Step(source=f"model.py:{number}", types="float32[4]", share=9))
            of_finding = {"source": f"model.py:{number}", "positions": (number,)}
        like = results.new[number % len(results.new)]
        events += [done, like.model_copy(update=target.model_dump() | {"id": f"f{number}"} | of_finding)]
    report = {"gate": GateReport, "model": TraceReport}.get(kind, RunReport)
    fields = dict(results.started) | {"targets": targets, "options": {"gate": "gate.yaml"}, "specs": {}}
    started = report.results_type.started_type(**fields)
    return report(report.results_type([started, *events, Ended(outcome="complete", seconds=1)]))


@pytest.mark.nightly
@pytest.mark.parametrize("kind", ["gate", "model", "conformance"])
def test_a_page_opens_and_filters_at_either_width_in_either_theme(tab, visit, folder, results, tmp_path, kind):
    many, size = multiplied(folder, results, kind), tab[0].viewport_size
    if kind == "conformance":
        columns = [
            Column(name, results.backend, [(folder, each)]) for name, each in [("one", many.results), ("two", results)]
        ]
        conformance_files.write_all(Conformance(columns), tmp_path)
    else:
        shutil.copytree(folder / "repro", tmp_path / "repro")
        many.write(tmp_path)
    page = visit(tmp_path / "report.html")
    for width, theme in [(1280, "light"), (1280, "dark"), (390, "dark"), (390, "light")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        page.wait_for_function("theme => document.documentElement.dataset.theme === theme", arg=theme)
        for text, shown in [("op1999x", "1 o"), ("", "2" if kind == "conformance" else "New: 2")]:
            page.fill("#search", text)
            page.wait_for_function("start => document.querySelector('#count').textContent.startsWith(start)", arg=shown)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size(size)
