"""A backend for difftest that interprets elementwise StableHLO with NumPy. It needs no JAX.

pip install ./examples/backend
difftest run add exp sqrt --backend toy
"""

import re

import numpy as np

FUNCTIONS = {
    "abs": np.abs,
    "add": np.add,
    "exponential": np.exp,
    "multiply": np.multiply,
    "negate": np.negative,
    "sqrt": np.sqrt,
    "subtract": np.subtract,
}


class ToyBackend:
    version = "0.1"
    modes = ("jit",)

    def __init__(self, quick_sqrt=False):
        """The arguments are the keys of a profile. `quick_sqrt` plants a defect, to show what a finding is like."""
        self.functions = FUNCTIONS | ({"sqrt": lambda x: np.exp(np.log(x) * 0.5001)} if quick_sqrt else {})

    def compile(self, module):
        """`module` has the StableHLO as `text`, and the `dtype` and `shape` of each of its `inputs` and `outputs`."""
        steps = []
        for result, op, operands in re.findall(r"(%\S+) = \"?([\w.]+)(.*)", module.text):
            if (name := op.removeprefix("stablehlo.")) not in self.functions:
                # This is how a backend says that it lacks something. Any other exception is a finding.
                raise NotImplementedError(f"the toy has no {op}")
            steps.append((result, self.functions[name], re.findall(r"%\w+", operands)))
        returned = re.findall(r"%\w+", re.search(r"return (.*) :", module.text)[1])
        return ToyExecutable(steps, returned)


class ToyExecutable:
    def __init__(self, steps, returned):
        self.steps = steps
        self.returned = returned

    def run(self, inputs):
        """Takes the NumPy arrays of one case, and returns a list of arrays."""
        values = {f"%arg{index}": array for index, array in enumerate(inputs)}
        with np.errstate(all="ignore"):
            for result, function, operands in self.steps:
                values[result] = function(*(values[name] for name in operands))
        return [values[name] for name in self.returned]
