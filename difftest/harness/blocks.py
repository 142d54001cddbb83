"""Judges a large result block by block, so that the truth of only one block is in memory at a time."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from difftest.dtypes import Shape
from difftest.generate.blocks import Block, blocks_of, result_axes
from difftest.oracle import error_maps
from difftest.oracle.verdict import Mismatch, Verdict
from difftest.program.batch import Outputs
from difftest.program.program import Case

_MOST_FAILING_BLOCKS = 8
"""A failing block takes a hundred times as long as one that passes, unless the op is elementwise."""


def fits(case: Case, got: Outputs) -> bool:
    """Whether the outputs have the shapes that it takes to cut them into blocks."""
    results = result_axes(case.program)
    return [len(axes) for axes in results] == [array.ndim for array in got] and all(
        size == length or name not in case.program.dims
        for axes, array in zip(results, got, strict=True)
        for ((name, _), size), length in zip(axes, array.shape, strict=True)
    )


def verdict_in_blocks(case: Case, got: Outputs, judge: Callable[[Case, Outputs], Verdict]) -> Verdict:
    """Adds up the verdicts on a case's blocks. It has no `truth`."""
    total, costly_failures = Verdict(), 0
    for block in blocks_of(case):
        verdict = judge(block.case, tuple(array[block.place_in(output)] for output, array in enumerate(got)))
        total.add(verdict)
        total.mismatches += (_in_the_whole(mismatch, block, got) for mismatch in verdict.mismatches)
        for mismatch in verdict.mismatches:
            if not (mismatch.evidence.element and mismatch.evidence.element.inputs):
                costly_failures += _MOST_FAILING_BLOCKS if mismatch.entry is None else 1
        if costly_failures >= _MOST_FAILING_BLOCKS:
            break
    total.mismatches = [_mapped_in_the_whole(mismatch, total.mismatches, got) for mismatch in total.mismatches]
    return total


def _in_the_whole(mismatch: Mismatch, block: Block, got: Outputs) -> Mismatch:
    """Returns a block's mismatch with the positions that its elements have in the whole result."""
    if (element := mismatch.evidence.element) is None:
        return mismatch
    # `output.compare` may make several arrays of one result.
    output = min(element.output, len(got) - 1)
    whole, place = got[output], block.place_in(output)
    corner: Shape = tuple(part.start or 0 for part in place[:-1])
    moved = element.model_copy(update={"index": tuple(map(int.__add__, element.index, corner))})
    within = np.unravel_index(mismatch.elements, whole[place].shape)
    elements = np.ravel_multi_index([along + start for along, start in zip(within, corner, strict=True)], whole.shape)
    return replace(mismatch, evidence=mismatch.evidence.model_copy(update={"element": moved}), elements=elements)


def _mapped_in_the_whole(mismatch: Mismatch, every: list[Mismatch], got: Outputs) -> Mismatch:
    """Returns a block's mismatch with the map of all the blocks that were seen to be wrong in the same way."""
    if (part := mismatch.error_map) is None:
        return mismatch
    kind = mismatch.evidence.symptom, mismatch.entry, part.output
    alike = [
        each for each in every if each.error_map and (each.evidence.symptom, each.entry, each.error_map.output) == kind
    ]
    elements, count = np.concatenate([each.elements for each in alike]), sum(each.count for each in alike)
    return replace(
        mismatch, error_map=error_maps.located(part.output, got[min(part.output, len(got) - 1)].shape, elements, count)
    )
