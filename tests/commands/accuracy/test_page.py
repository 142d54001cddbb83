import json
from pathlib import Path

from difftest.commands.shared.folders import report_in

RELEASED = Path(__file__).parents[2] / "runs" / "format-accuracy-1"


def test_the_page_plots_an_op_when_it_is_chosen_and_keeps_its_name_as_text(tmp_path, visit, markup):
    journal = (RELEASED / "journal.jsonl").read_text()
    (tmp_path / "journal.jsonl").write_text(journal.replace('"op":"exp"', f'"op":{json.dumps(markup)}'))
    report_in(tmp_path).write(tmp_path)
    assert "<img" not in (tmp_path / "summary.md").read_text()
    page = visit(tmp_path / "report.html")
    page.fill("#search", "onerror e5m2")
    assert page.locator("details:visible .title").all_text_contents() == [f"{markup} float8_e5m2"]
    page.click("#overview a:visible")
    page.wait_for_selector("details:visible figure.binades .point")
    page.wait_for_selector("details:visible figure.errors .bars .point", state="attached")
