"""The version of the installed JAX, for the tests that name a real defect of one."""

import importlib.metadata
import re

JAX = tuple(map(int, re.findall(r"\d+", importlib.metadata.version("jax"))[:3]))
IS_RECENT_JAX = JAX >= (0, 12, 2)
"""The tests state what holds on JAX 0.10.2, and what holds from 0.12.2."""
