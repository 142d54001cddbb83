"""Makes the table in docs/accuracy-on-cpu.md.

python -m benchmarks.accuracy_table FOLDER

It makes each run that FOLDER lacks, goes on with any that was interrupted, and writes the table from their results.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from difftest.commands.accuracy.job import plan
from difftest.commands.accuracy.options import AccuracyOptions
from difftest.commands.accuracy.records import FLUSHED, WRONG
from difftest.commands.accuracy.report import sentences
from difftest.spec.files import CATALOG

PAGE = Path(__file__).parents[1] / "docs" / "accuracy-on-cpu.md"
FAMILIES = ("unary", "activations", "special")
DTYPES = ("float16", "bfloat16", "float32", "float64")
EVERY_FLOAT32 = ("exp", "log", "tanh", "log1p", "rsqrt")

_TABLE = re.compile(r"(?<=<!-- table -->\n).*(?=<!-- end of table -->)", re.DOTALL)

Entry = dict[str, Any]


def unary_ops(dtype: str) -> list[str]:
    options = AccuracyOptions(seed=0, targets=tuple(str(CATALOG / family) for family in FAMILIES), dtypes=(dtype,))
    return [target.op for target in plan(options).targets if len(target.inputs) == 1]


def runs() -> dict[str, list[str]]:
    """A later run's figures replace an earlier one's."""
    return {
        "float16": [*unary_ops("float16"), "--dtype", "float16", "--exhaustive"],
        "bfloat16": [*unary_ops("bfloat16"), "--dtype", "bfloat16", "--exhaustive"],
        "float32": [*unary_ops("float32"), "--dtype", "float32", "--samples", str(2**18)],
        "every-float32": [*EVERY_FLOAT32, "--dtype", "float32", "--exhaustive"],
        "float64": [*unary_ops("float64"), "--dtype", "float64", "--samples", str(2**15)],
    }


def results_of(folder: Path, words: list[str]) -> Entry:
    path = folder / "results.json"
    if not path.exists() or json.loads(path.read_text())["outcome"] != "complete":
        options = ["--seed", "1", "--timeout", "5", "--resume", "--out", str(folder)]
        subprocess.run([sys.executable, "-m", "difftest", "accuracy", *words, *options], check=False)
    results: Entry = json.loads(path.read_text())
    if results["outcome"] != "complete":
        sys.exit(f"{folder} is not finished.")
    return results


def cell(entry: Entry | None) -> str:
    if entry is None:
        return ""
    if entry["coverage"] == "partial":
        return {"timeout": "hangs", "unsupported": "unsupported"}.get((entry["fault"] or {}).get("kind", ""), "fails")
    marks = " s" * (entry["coverage"] == "sampled") + " d" * entry["disputed_by_mpmath"]
    marks += " n" * (entry["truth"] == entry["dtype"] == "float64")
    marks += " f" * any(entry["counts"][outcome] for outcome in FLUSHED) + " w" * any(
        entry["counts"][outcome] for outcome in WRONG
    )
    figures = f"{sentences.ulps(entry['max_ulp'])} ({sentences.percent(entry['correctly_rounded'])})"
    return f"{figures} `{marks.replace(' ', '')}`" if marks else figures


def every_float32_row(entry: Entry) -> list[str]:
    worst, counts = entry["worst"][0], entry["counts"]
    apart = [f"{sum(counts[kind] for kind in kinds):,}" for kinds in (FLUSHED, WRONG)]
    rounded = sentences.percent(entry["correctly_rounded"])
    return [
        entry["op"],
        sentences.ulps(entry["max_ulp"]),
        str(worst["inputs"]["x"]),
        worst["mpmath"] or "",
        rounded,
        *apart,
    ]


def markdown(headings: list[str], rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in [headings, *rows])
    return "\n".join([head, "|---|" + "--:|" * (len(headings) - 1), *body])


def main(folder: Path) -> None:
    results = [results_of(folder / name, words) for name, words in runs().items()]
    entries = {(entry["op"], entry["dtype"]): entry for run in results for entry in run["ops"]}
    backend, ops = results[0]["backend"], sorted({op for op, _ in entries})
    whole = [entry for (_, dtype), entry in entries.items() if dtype == "float32" and entry["exhaustive"]]
    headings = ["op", "max ULP", "at x", "mpmath", "correctly rounded", "flushed", "wrong"]
    parts = [
        f"JAX {backend['jax']} on {backend['device']}, {backend['platform']}, with NumPy {backend['numpy']}.",
        "## Every float32 value",
        markdown(headings, list(map(every_float32_row, whole))),
        "## The unary ops",
        markdown(["op", *DTYPES], [[op, *(cell(entries.get((op, dtype))) for dtype in DTYPES)] for op in ops]),
    ]
    PAGE.write_text(_TABLE.sub(lambda _: "\n\n".join(parts) + "\n", PAGE.read_text()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
