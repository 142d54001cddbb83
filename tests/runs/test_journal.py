import json
import shutil
from pathlib import Path

import pytest

from difftest.commands.shared.folders import report_in
from difftest.errors import UsageError
from difftest.runs import journal
from difftest.runs.results import Results

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "old")


def rewrite(folder, change):
    path = folder / journal.NAME
    path.write_text("".join(change(path.read_text().splitlines(keepends=True))))


def without_new_keys(now, then):
    if isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then}
    return [without_new_keys(*pair) for pair in zip(now, then, strict=True)] if isinstance(then, list) else now


RELEASED = {
    "format-1": "run",
    "format-2": "sweep",
    "format-2-fuzz": "fuzz",
    "format-3": "gate",
    **{f"format-4-{command}": command for command in ("accuracy", "fuzz", "gate", "sweep", "trace")},
}


@pytest.mark.parametrize(("name", "command"), RELEASED.items())
def test_a_folder_of_a_released_format_opens_whole(name, command, tmp_path):
    folder = shutil.copytree(FORMAT_1.with_name(name), tmp_path / name)
    then = json.loads((folder / "results.json").read_text())
    (report := report_in(folder)).write(folder)
    assert report.results.started.options.command == command
    assert without_new_keys(json.loads((folder / "results.json").read_text()), then) == then


@pytest.mark.parametrize("name", [*RELEASED, "format-accuracy-1"])
def test_a_released_journal_that_is_written_again_loses_nothing(name, tmp_path):
    released = report_in(FORMAT_1.with_name(name)).results
    with journal.Journal(tmp_path) as log:
        for event in released.events_in(FORMAT_1.with_name(name)):
            log.append(event)
    assert report_in(tmp_path).results.to_json() == released.to_json()


@pytest.mark.parametrize("command", ["sweep", "fuzz", "accuracy"])
def test_a_run_that_an_earlier_release_left_unfinished_is_resumed(command, cli, tmp_path):
    folder = shutil.copytree(FORMAT_1.with_name(f"format-4-{command}"), tmp_path / "old")
    then = json.loads((folder / "results.json").read_text())
    rewrite(folder, lambda lines: lines[:-2])
    assert cli(command, "--resume", "--out", folder, "--jobs", 1).code == 0
    assert json.loads((folder / "results.json").read_text())["totals"]["cases"] == then["totals"]["cases"]


def test_a_finding_of_format_1_can_be_replayed(folder, cli):
    assert cli("replay", folder, Results(journal.read(folder)).findings[0].id).code == 1


def test_the_order_in_which_units_finished_makes_no_difference(folder):
    before = Results(journal.read(folder)).to_json()
    rewrite(folder, lambda lines: [lines[0], *reversed(lines[1:])])
    assert Results(journal.read(folder)).to_json() == before


def test_a_last_line_that_was_cut_short_loses_nothing_else(folder):
    before = Results(journal.read(folder))
    rewrite(folder, lambda lines: [*lines[:-1], lines[-1][:10]])
    after = Results(journal.read(folder))
    assert (after.totals, after.findings, after.outcome) == (before.totals, before.findings, "interrupted")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda lines: [lines[0].replace('"format":1', '"format":99'), *lines[1:]], "format 99"),
        (lambda lines: [lines[0], "garbage\n", *lines[1:]], ":2: the journal is damaged"),
        (lambda lines: [], "empty"),
    ],
)
def test_a_newer_or_damaged_journal_is_refused(folder, change, words):
    rewrite(folder, change)
    with pytest.raises(UsageError, match=words):
        report_in(folder)


def test_a_journal_that_did_not_count_unjudged_elements_does_not_claim_that_there_were_none(folder):
    report_in(folder).write(folder)
    totals = json.loads((folder / "results.json").read_text())["totals"]
    assert (totals["passed"], totals["unjudged"], totals["failed"]) == (None, None, None)
    assert "Compared 5,336 elements in 16 cases" in (folder / "summary.md").read_text()
