"""Cuts a run of a model's equations down to the few that go wrong when they are compiled together."""

from dataclasses import replace

from difftest.commands.trace.screen import Run, RunScreen
from difftest.dtypes import Array
from difftest.program.traced import Body

_TURNS_TRIED = 8


def smallest_run(screen: RunScreen, run: Run, status: str) -> Run:
    """Drops ever smaller stretches of equations while the rest still has a fault of this status.

    The later stretches go first, so that of a defect that every layer has, the first layer's is left.
    """
    size = len(run.equations)
    while size > 1:
        size = -(-min(size, len(run.equations)) // 2)
        for start in reversed(range(0, len(run.equations), size)):
            if rest := [*run.equations[:start], *run.equations[start + size :]]:
                part = screen.part(run, rest)
                run = part if _has_the_fault(screen, part, status) else run
    inner = next((turn for turn in _turns(screen, run) if _has_the_fault(screen, turn, status)), None)
    return smallest_run(screen, inner, status) if inner else run


def _has_the_fault(screen: RunScreen, run: Run, status: str) -> bool:
    return (fault := screen.fault(run)) is not None and fault.status == status


def _turns(screen: RunScreen, run: Run) -> list[Run]:
    """Returns the first few runs of each body within the run's control flow."""
    turns: dict[Body, list[Run]] = {body: [] for each in run.equations if each.is_control_flow for body in each.bodies}

    def note(body: Body, inputs: list[Array]) -> None:
        if body in turns and len(turns[body]) < _TURNS_TRIED:
            turns[body].append(Run(body.equations, dict(zip(body.inputs, inputs, strict=True)), set(body.outputs)))

    if turns:
        replace(screen.reference, on_turn=note).walk(run.equations, run.inputs, ())
    return [turn for each in turns.values() for turn in each]
