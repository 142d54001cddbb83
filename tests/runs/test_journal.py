import json
import shutil
from pathlib import Path

import pytest

from difftest.errors import UsageError
from difftest.report import files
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


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-fuzz", "format-3", "format-4-trace"])
def test_a_folder_of_a_released_format_opens_whole(name, tmp_path):
    folder = shutil.copytree(FORMAT_1.with_name(name), tmp_path / name)
    then = json.loads((folder / "results.json").read_text())
    files.write_all(Results(journal.read(folder)), folder)
    assert without_new_keys(json.loads((folder / "results.json").read_text()), then) == then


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
        list(journal.read(folder))


def test_a_journal_that_did_not_count_unjudged_elements_does_not_claim_that_there_were_none(folder):
    files.write_all(Results(journal.read(folder)), folder)
    totals = json.loads((folder / "results.json").read_text())["totals"]
    assert (totals["passed"], totals["unjudged"], totals["failed"]) == (None, None, None)
    assert "Compared 5,336 elements in 16 cases" in (folder / "summary.md").read_text()
