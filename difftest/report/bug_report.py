"""A finding as a bug report in Markdown, to be pasted into an issue tracker."""

from pathlib import Path

from difftest.records import BackendInfo, Finding
from difftest.report import sentences
from difftest.report.html import facts, recorded
from difftest.report.markdown import code_block, escaped


def path_of(finding: Finding) -> str:
    """Returns the report's path within the run's folder, which no id in a journal can lead out of."""
    return f"repro/{Path(finding.id).name}.md"


def text(finding: Finding, backend: BackendInfo, folder: Path) -> str:
    # The script's first comments repeat the title and the versions.
    lines = (recorded.text(folder, finding.repro) or "").splitlines()
    script = [line for line in lines if not line.startswith(("# Finding: ", "# Seen with "))]
    files = [stored.file for stored in finding.case.inputs.values() if stored.file and "npz" in "".join(script)]
    parts = [
        f"# {escaped(finding.headline)}",
        code_block(sentences.details(finding)),
        "This script exits with 1 while the defect is there:",
        code_block(script, "python"),
        *(f"It reads its inputs from {escaped(Path(file).name)}, which has to lie beside it." for file in files[:1]),
        *(["With the backend's own tools:", code_block(finding.commands, "sh")] if finding.commands else []),
        "\n".join(f"- {name}: {escaped(value)}" for name, value in facts.of_backend(backend).items()),
    ]
    return "\n\n".join(parts) + "\n"
