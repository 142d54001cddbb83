"""junit.xml keeps to junit-10.xsd, the schema of Jenkins's xUnit plugin. GitLab reads a subset of it."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from difftest.commands.shared.folders import report_in

COUNTS = {"tests", "failures", "errors"}
OUTCOME = set(), {"type", "message"}, set()
SCHEMA = {
    "testsuites": (set(), {"name", "time", *COUNTS}, {"testsuite"}),
    "testsuite": ({"name", *COUNTS}, {"time", "skipped"}, {"testcase"}),
    "testcase": ({"name"}, {"time", "classname"}, {"failure", "error", "skipped", "system-out"}),
    **dict.fromkeys(["failure", "error", "skipped"], OUTCOME),
    "system-out": (set(), set(), set()),
}
"""Of what the schema allows, the part that is used: each tag's required attributes, further ones, and children."""


@pytest.mark.parametrize("kind", ["finished", "cut short", "format-2-fuzz"])
def test_every_tag_attribute_and_time_is_one_that_the_schema_allows(folder, tmp_path, kind):
    own = shutil.copytree(Path(__file__).parents[1] / "runs" / kind if "-" in kind else folder, tmp_path / "run")
    if kind == "cut short":
        journal = next(own.glob("*.jsonl"))
        journal.write_text("".join(journal.read_text().splitlines(True)[:4]))
    report_in(own).write(own)
    root = ElementTree.parse(own / "junit.xml").getroot()
    assert root.tag == "testsuites" and list(root.iter("testcase"))
    for element in root.iter():
        required, further, children = SCHEMA[element.tag]
        assert required <= set(element.attrib) <= required | further and {child.tag for child in element} <= children
        assert re.fullmatch(r"\d+(\.\d{1,3})?", element.get("time", "0"))
