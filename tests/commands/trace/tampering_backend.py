"""A backend that is XLA on CPU, but for a change to the text that it is given. It logs each text."""

import json
import re
from pathlib import Path

import jax
import numpy as np


class Tampering:
    version = "1"

    def __init__(self, pattern="^$", replacement="", only_with="", log=None):
        jax.config.update("jax_enable_x64", True)
        self.change, self.only_with, self.log = (pattern, replacement), only_with, log

    def compile(self, module):
        if self.log:
            with Path(self.log).open("a") as file:
                file.write(json.dumps(module.text) + "\n")
        text, device = (
            re.sub(*self.change, module.text) if self.only_with in module.text else module.text,
            jax.devices()[0],
        )
        return Executable(device.client.compile_and_load(text, [device]))


class Executable:
    def __init__(self, compiled):
        self.compiled = compiled

    def run(self, inputs):
        return [np.asarray(output) for output in self.compiled.execute(list(map(jax.device_put, inputs)))]
