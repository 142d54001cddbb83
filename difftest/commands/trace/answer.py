"""Words the answer to the question of `--against`: is the difference a bug, or rounding?"""

from difftest.commands.trace.records import OF_THE_OTHER
from difftest.commands.trace.results import TraceResults


def sentence(results: TraceResults) -> str:
    """Returns "" unless two backends were compared."""
    if (other := results.started.options.backend.against) is None:
        return ""
    names = {"this": "the tested backend", "other": other.name}
    if results.difference == "defect":
        first = results.findings[0]
        nearer = "this" if first.note == OF_THE_OTHER else first.element.nearer if first.element else None
        wrong = f" on {names['this' if nearer == 'other' else 'other']}" if nearer else ""
        return f"The difference is a defect: {first.title} at {first.source} is wrong{wrong}."
    if results.difference == "none":
        return "There is no difference: the two give the same values."
    if results.difference is None or (found := results.model.farthest) is None:
        return "Whether the difference is a defect or rounding is open, since not all of the model was checked."
    parts = []
    if found.first and found.magnifier:
        remark = f" ({found.remark})" if found.remark else ""
        parts.append(f"the two first part at {found.first.op} ({found.first.source}){remark}")
        factor = f", {found.factor:,.0f} times" if found.factor >= 2 else ""
        parts.append(f"{found.magnifier.op} ({found.magnifier.source}) magnifies that most{factor}")
    parts.append(f"the results are {found.distance:.1e} of their size apart")
    side = f"{names[found.nearer]} is nearer the truth" if found.nearer else "both are as near the truth"
    return f"The difference is rounding: {'; '.join(parts)}; and {side}."
