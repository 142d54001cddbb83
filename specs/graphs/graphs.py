"""The functions that a graph calls once it has been saved as a spec."""

__all__ = [
    *("beside", "finite", "has_special_values", "is_ruled_out", "outside"),
    *("rule_out", "scan", "strays", "switch", "while_loop"),
]
