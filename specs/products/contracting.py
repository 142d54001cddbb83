"""Reads a general product from einsum's notation, in which the batch axes lead the result."""


def dimension_numbers(form: str) -> tuple[tuple[list[int], ...], ...]:
    lhs, rhs, result = form.replace("->", ",").split(",")
    contracted, batch = [c for c in lhs if c not in result], [c for c in result if c in lhs and c in rhs]
    return tuple(tuple([side.index(c) for c in letters] for side in (lhs, rhs)) for letters in (contracted, batch))
