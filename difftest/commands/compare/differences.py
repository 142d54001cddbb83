"""What `difftest compare` prints."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from difftest.commands.compare.comparison import Comparison, Slide
from difftest.records import Finding, Key, named
from difftest.report import outcomes, sentences
from difftest.runs.results import Results

_MOST_IN_A_SECTION = 60


def backend_line(results: Results) -> str:
    backend = results.backend
    named = f"{backend.title}, {backend.device} {backend.xla_flags}".strip() if backend else "no backend"
    return f"{named}, seed {results.started.options.seed}, {outcomes.elements(results.totals)}"


def _where(keys: Iterable[Key]) -> str:
    ops, dtypes, modes = (", ".join(dict.fromkeys(column)) for column in zip(*keys, strict=True))
    return f"{ops} {dtypes} {modes}"


def _findings(findings: Sequence[Finding]) -> list[str]:
    """Returns an item for each op and symptom, since one defect often shows in several dtypes and modes."""
    groups: defaultdict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.title, finding.symptom].append(finding)
    return [
        f"{_where((finding.title, finding.dtype, finding.mode) for finding in group)}: {symptom}\n    "
        + "\n    ".join(sentences.case_lines(group[0]))
        for (_, symptom), group in groups.items()
    ]


def _slides(slides: Sequence[Slide]) -> list[str]:
    return [f"{' '.join(slide.key)}: from about {slide.before:,g} to {slide.after:,g} ULP" for slide in slides]


def _worse(before: Finding, after: Finding) -> str:
    amounts = [sentences.amount((tally.worst and tally.worst.ulps) or 0) for tally in (before, after)]
    return f"{after.headline}: from {amounts[0]} to {amounts[1]} ULP at worst"


def unjudged(comparison: Comparison) -> list[str]:
    return [
        f"{' '.join(key)}: {outcomes.unjudged(key, tally) if tally.unjudged else 'nothing was compared'}"
        for key, tally in comparison.unjudged.items()
    ]


def lines(comparison: Comparison) -> list[str]:
    sections = {
        "Broke": _findings(comparison.broke),
        "Grew worse": [_worse(*pair) for pair in comparison.worse],
        "No longer supported": [" ".join(key) for key in comparison.withdrawn],
        "No longer judged": unjudged(comparison),
        "Less accurate": _slides(comparison.less_accurate),
        "Fixed": _findings(comparison.fixed),
        "More accurate": _slides(comparison.more_accurate),
    }
    found = []
    for heading, items in sections.items():
        rest = [f"and {len(items) - _MOST_IN_A_SECTION:,} more: see --json"] if len(items) > _MOST_IN_A_SECTION else []
        found += [f"{heading}:", *(f"  {item}" for item in [*items[:_MOST_IN_A_SECTION], *rest]), ""] if items else []
    if not comparison.same_cases:
        found.append("The runs drew different cases, so a rare defect may show in one by chance. Give both one --seed.")
    if comparison.only_before or comparison.only_after:
        found.append(
            f"Not compared: {len(comparison.only_before):,} only in A, {len(comparison.only_after):,} only in B."
        )
    counts = (
        f"{len(comparison.broke) + len(comparison.worse) + len(comparison.withdrawn):,} broke or grew worse",
        f"{len(comparison.fixed):,} fixed",
        f"{len(comparison.unchanged):,} unchanged",
        f"{len(comparison.less_accurate):,} less accurate",
        f"{len(comparison.more_accurate):,} more accurate",
    )
    return [*found, f"{', '.join(counts)}, in {comparison.shared:,} ops, dtypes and modes."]


def to_json(comparison: Comparison) -> dict[str, Any]:
    def findings(group: Iterable[Finding]) -> list[dict[str, Any]]:
        return [
            finding.model_dump(mode="json", include={"id", "op", "dtype", "mode", "symptom", "where"})
            for finding in group
        ]

    def slides(group: Iterable[Slide]) -> list[dict[str, Any]]:
        return [named(slide.key) | {"ulps_before": slide.before, "ulps_after": slide.after} for slide in group]

    return {
        "compared": comparison.shared,
        "broke": findings(comparison.broke),
        "worse": findings(after for _, after in comparison.worse),
        "fixed": findings(comparison.fixed),
        "unchanged": findings(comparison.unchanged),
        "no_longer_judged": [
            named(key)
            | {
                "elements": tally.elements,
                "unjudged": tally.unjudged,
                "unjudged_where": outcomes.unjudged_where(key, tally),
            }
            for key, tally in comparison.unjudged.items()
        ],
        "less_accurate": slides(comparison.less_accurate),
        "more_accurate": slides(comparison.more_accurate),
        **{name: [*map(named, getattr(comparison, name))] for name in ("withdrawn", "only_before", "only_after")},
    }
