"""Turns a program into what a backend compiles."""
