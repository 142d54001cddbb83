"""Follows a page of the manual as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def blocks(page, *languages):
    """Returns the fenced blocks, each with the file that the line before it names, if it names one."""
    pattern = rf"(?:`([\w.]+)`:\n\n)?^```({'|'.join(languages)})\n(.*?)^```"
    return re.findall(pattern, (ROOT / "docs" / page).read_text(), re.M | re.S)


def assert_quotes(quoted, actual):
    """In the quoted text, "..." stands for anything."""
    actual = re.sub(r"^Still running.*\n", "", actual, flags=re.M)  # Whether these come depends on the machine.
    assert re.search(".*".join(re.escape(part.strip()) for part in quoted.split("...")), actual, re.S), actual


def followed(page, folder):
    """Saves and changes the page's files, and yields each command with its quoted and its real outcome."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for file, language, text in blocks(page, "python", "yaml", "toml", "mlir", "diff", "console"):
        if language == "diff":
            old, new = (line[1:] for line in text.splitlines())
            before = (folder / file).read_text()
            assert old in before
            (folder / file).write_text(before.replace(old, new))
        elif language == "console":
            for command, quoted in re.findall(r"^\$ (.*)\n([^$]*)", text, re.M):
                options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "timeout": 600}
                yield command, quoted, subprocess.run(command, shell=True, cwd=folder, env=environment, **options)
        elif file:
            (folder / file).write_text(text)
