"""Reads a module of StableHLO or HLO into a program, in which each op keeps its own text."""
