import ast
import os
import pty
import subprocess
import sys
from xml.etree import ElementTree

import pytest

MARKUP = '[red]<script>|`x` """ ../$(y) coding: z'


def test_a_users_text_stays_text_everywhere(cli, write, write_op):
    write("loud.py", "def f(x): raise ValueError('\\x1b[31m\\x00```<b>')")
    run = cli(
        "run",
        write_op("x", "loud.f(x)", op=MARKUP, file="a.yaml", imports=["loud"]),
        "--programs",
        1,
        "--draws",
        1,
    )
    (finding,) = run.findings
    assert finding["op"] == MARKUP and MARKUP in run.stdout and "\x1b" not in run.text
    assert (run.folder / finding["repro"]).resolve().parent == run.folder / "repro"
    ast.parse((run.folder / finding["repro"]).read_bytes())
    summary = (run.folder / "summary.md").read_text()
    assert "<script>" not in summary and r"\[red\]&lt;script&gt;\|\`x\`" in summary and "````\n" in summary
    failure = ElementTree.parse(run.folder / "junit.xml").find(".//failure")
    assert MARKUP in failure.get("message") and "\\x1b[31m\\x00```<b>" in failure.text
    page = (run.folder / "report.html").read_text()
    assert "[red]&lt;script&gt;" in page and "```<b>" not in page and "\x1b" not in page


def test_a_users_text_is_no_command_to_a_ci_service(cli, write, write_op):
    write("loud.py", "def f(x): raise ValueError('no\\n::error::message\\r::error::return ##[error]anywhere')")
    attrs = {"label": {"choice": ["a\n::error::attr\nNo findings."]}}
    spec = write_op("x", "loud.f(x)", op="::error::op", file="a.yaml", imports=["loud"], attrs=attrs)
    run = cli("run", spec, "--programs", 1, "--draws", 1, "--jobs", 1)
    bad = write_op("loud.f(x)", "x", imports=["loud"])
    for done in (run, cli("replay", run.folder, run.findings[0]["id"]), cli("check", bad)):
        assert "::error::message" in done.text and "##[" not in done.text
        assert not [line for line in done.text.splitlines() if line.strip().startswith(("::", "No findings"))]
    assert "::error::attr" in run.stdout and "::error::op" in run.stdout


def on_a_terminal(folder, op="neg", **environment):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "difftest", "run", op, "--dtype", "f32", "--programs", "2"]
    variables = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {
        "TERM": "xterm",
        **environment,
    }
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, cwd=folder, env=variables):
        os.close(theirs)
        output = b""
        try:
            while chunk := os.read(ours, 4096):
                output += chunk
        except OSError:
            pass
    os.close(ours)
    return output.decode()


@pytest.mark.parametrize(("environment", "fancy"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_and_a_progress_bar_unless_it_says_no(tmp_path, environment, fancy):
    output = on_a_terminal(tmp_path, **environment)
    assert "No findings" in output
    assert ("\x1b[" in output, "0/3" in output) == (fancy, fancy)


def test_a_terminal_is_shown_the_first_failure_while_the_run_goes_on(tmp_path, write_op):
    output = on_a_terminal(tmp_path, write_op("x", "x * 2", inputs={"x": {"min": 1, "max": 2}}), NO_COLOR="1")
    assert output.splitlines()[1].startswith("Found: op float32 jit: inaccurate") and "1 finding." in output
