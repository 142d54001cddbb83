"""The functions that a graph calls once it has been saved as a spec."""

from difftest.reference.helpers import *  # noqa: F403
