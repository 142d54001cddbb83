"""Weights for the example models: published ones from Hugging Face, or small random ones."""

import numpy as np


def published(model, dtype):
    """Returns a model's weights as nested dicts and lists. It needs huggingface_hub and safetensors."""
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open

    tree = {}
    with safe_open(hf_hub_download(model, "model.safetensors"), "numpy") as file:
        for name in file.keys():  # noqa: SIM118
            *path, leaf = name.split(".")
            branch = tree
            for key in path:
                branch = branch.setdefault(key, {})
            branch[leaf] = file.get_tensor(name).astype(dtype, copy=False)
    return _with_lists(tree)


def _with_lists(tree):
    if not isinstance(tree, dict):
        return tree
    if all(key.isdigit() for key in tree):
        return [_with_lists(tree[key]) for key in sorted(tree, key=int)]
    return {key: _with_lists(branch) for key, branch in tree.items()}


class Random:
    def __init__(self, dtype):
        self.dtype, self.rng = dtype, np.random.default_rng(0)

    def normal(self, *shape, scale=0.1):
        return (scale * self.rng.standard_normal(shape, np.float32)).astype(self.dtype)

    def norm(self, size):
        return {"weight": (1 + self.normal(size)).astype(self.dtype), "bias": self.normal(size)}
