"""The patterns of ops that XLA rewrites or fuses, as recipes for graphs.

A pattern is some steps with ";" between them. A step is an op, or several with "|" between them, and then its
arguments: the number of an earlier step, "c" for a constant, or another letter for an operand. A step with no
arguments takes the one before it.
"""

from difftest.commands.fuzz.records import Recipe, RecipeStep

_SLICE = "slice|dynamic_slice|dynamic_index|gather_windows|take"
_PLACE = "pad|concatenate|broadcast_in_dim|iota|dynamic_update_slice"
_SHAPE = "reshape|transpose|reverse|broadcast_in_dim"
_REDUCE = "reduce_sum|reduce_max|reduce_min|reduce_prod|argmax"
_WINDOW = "reduce_window_sum|reduce_window_max|conv_general|conv2d_nhwc"
_DOT = "matmul|matvec|batch_matmul|dot_general|outer"
_ARITHMETIC = "add|subtract|multiply|divide"
_UNARY = "square|exp|abs|neg|sqrt|tanh"
_COMPARE = "less|greater_equal|equal"
_BITS = "bitwise_and|bitwise_or|bitwise_xor"
_SHIFT = "shift_by_constant|divide_by_constant|rem_by_constant"

_REWRITES = (
    # Constants are gathered, and factors are taken out.
    "add|subtract a c; add|subtract 0 c",
    "multiply|divide a c; multiply|divide 0 c",
    "subtract|divide c a; add|multiply 0 c",
    "multiply a c; multiply b c; add|subtract 0 1",
    "multiply a b; add|subtract; multiply|divide",
    "divide a b; divide d e; divide 0 1",
    # Functions cancel or merge.
    "exp a; exp b; multiply|divide 0 1",
    "exp|pow|sqrt|rsqrt|abs|square|reciprocal; log|pow|pow_by_constant|integer_pow|sqrt|rsqrt|abs|square",
    "exp|sqrt|rsqrt|pow b; divide a 0",
    "neg|abs|sign; neg|abs|multiply|subtract",
    # Bounds become a clamp, and a choice becomes a bound.
    "maximum|minimum a b; maximum|minimum 0 d",
    "maximum|minimum a c; maximum|minimum|less 0 c",
    "clamp b a d; maximum|minimum b 0",
    f"{_COMPARE} a b; select 0 a b",
    f"{_COMPARE} a b; invert|logical_not; select",
    # An operand that is used twice gives a constant, which is then folded through what follows.
    f"subtract|divide|maximum|{_COMPARE} a a; *; *",
    f"{_BITS}|{_COMPARE} a a; cast; *",
    # Booleans and integers
    f"{_COMPARE} a c; {_COMPARE} a c; {_BITS} 0 1",
    f"{_BITS}|invert; {_BITS}|invert; {_COMPARE}|cast",
    f"{_SHIFT}|iota; {_SHIFT}; {_COMPARE}|add|multiply",
    f"cast; cast|{_COMPARE}|{_REDUCE}|{_PLACE}|{_DOT}",
    # Moves merge, or move past their users.
    "slice; slice",
    "dynamic_slice; dynamic_slice",
    f"{_SLICE}; {_SLICE}",
    f"{_PLACE}|{_SHAPE}; {_SLICE}",
    "slice a; slice a; concatenate 0 1",
    f"{_SLICE} a; {_SHAPE}|{_UNARY}; dynamic_update_slice a 1",
    f"{_PLACE}; {_PLACE}",
    f"{_SHAPE}; {_SHAPE}; {_SHAPE}|{_ARITHMETIC}",
    f"{_SHAPE}|{_PLACE}; {_REDUCE}",
    f"{_REDUCE}; {_REDUCE}|{_SHAPE}",
    "scatter_add; add|scatter_add",
    f"{_SHAPE}; sort|cumsum",
    # Windows and products take over the moves and the scales around them.
    f"pad; {_WINDOW}",
    "pad; reduce_window_sum|reduce_window_max",
    f"transpose; {_DOT}",
    f"{_SHAPE}|concatenate|multiply; {_DOT}|{_WINDOW}",
    f"{_DOT}; {_REDUCE}",
    f"{_DOT}|{_WINDOW}; transpose|{_SLICE}|{_DOT}|{_ARITHMETIC}",
)
_FUSIONS = (
    # A sum of products is a contraction, and may be rewritten as one.
    "multiply a b; reduce_sum",
    f"{_ARITHMETIC}|{_UNARY}; {_REDUCE}",
    f"{_DOT}; {_ARITHMETIC}|{_UNARY}; reduce_sum|reduce_max",
    f"{_ARITHMETIC}|{_UNARY}|{_SHAPE}; {_DOT}; {_ARITHMETIC}",
    f"{_REDUCE} a; {_SHAPE}|{_UNARY}; {_ARITHMETIC}",
    f"{_SHAPE}|{_SLICE}|{_PLACE}; {_ARITHMETIC}; {_REDUCE}|{_WINDOW}",
)
_CUT = "slice|python_slice|dynamic_slice"
_PARTITIONS = (
    # Rotations, halos and shifts are recognised, and become exchanges between neighbours.
    "slice a; slice a; concatenate 1 0",
    f"{_CUT} a; concatenate 0 a",
    f"{_CUT} a; pad",
    f"pad|concatenate|reverse; {_CUT}",
    f"pad|pad_from_edges|{_CUT}|reverse; {_WINDOW}|max_pool",
    # An update at a known place becomes a pad and a select.
    f"{_CUT} a; dynamic_update_slice a 0 c",
    f"{_CUT} a; dynamic_update_slice a 0 c; dynamic_update_slice 1 b c",
    "dynamic_update_slice a b c; dynamic_update_slice 0 d c",
    f"broadcast_in_dim|pad|reverse|{_CUT}; dynamic_update_slice a 0 c",
    # A reshape moves the shards to other axes, and uneven shards bring their padding along.
    f"{_CUT}|pad|concatenate|transpose; reshape",
    f"reshape; {_CUT}|{_REDUCE}|{_DOT}|reshape|sort|cumsum",
    f"{_CUT}|pad; {_REDUCE}|{_DOT}|sort|top_k",
    f"{_DOT}; {_DOT}|add|reduce_sum",
    "iota|argsort|argmax; take|take_along_axis|gather_batched|scatter_add|scatter_add_batched",
)


def _recipe(pattern: str) -> Recipe:
    steps = []
    for number, (op, *words) in enumerate(map(str.split, pattern.split(";"))):
        names = [f"t{word}" if word.isdigit() else f"c{number}" if word == "c" else f"x{word}" for word in words]
        steps.append(RecipeStep(op=op, name=f"t{number}", arguments=tuple(names or [f"t{number - 1}"])))
    return tuple(steps)


REWRITES = tuple(map(_recipe, _REWRITES))
"""What XLA's simplifier looks for, at any size."""
FUSIONS = tuple(map(_recipe, _FUSIONS))
"""What XLA hands to a library, or splits between threads, once the arrays are large."""
PARTITIONS = tuple(map(_recipe, _PARTITIONS))
"""What XLA's partitioner has rules of its own for."""
