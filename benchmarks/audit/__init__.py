"""Measures what a pass is worth: how the oracle answers when real outputs are corrupted."""
