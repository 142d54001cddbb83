"""ResNet-18's forward pass in plain JAX.

difftest trace examples/models/resnet.py:resnet18
"""

import jax
import numpy as np
import weights
from jax import lax


def conv(p, x, stride=1):
    margin = p["weight"].shape[-1] // 2
    return lax.conv_general_dilated(x, p["weight"], (stride, stride), [(margin, margin)] * 2)


def batch_norm(p, x):
    scale = p["weight"] * lax.rsqrt(p["running_var"] + 1e-5)
    return (x - p["running_mean"][:, None, None]) * scale[:, None, None] + p["bias"][:, None, None]


def block(p, x):
    stride = 2 if "downsample" in p else 1
    y = jax.nn.relu(batch_norm(p["bn1"], conv(p["conv1"], x, stride)))
    y = batch_norm(p["bn2"], conv(p["conv2"], y))
    if "downsample" in p:
        x = batch_norm(p["downsample"][1], conv(p["downsample"][0], x, stride))
    return jax.nn.relu(x + y)


def logits(p, images):
    x = jax.nn.relu(batch_norm(p["bn1"], conv(p["conv1"], images, 2)))
    x = lax.reduce_window(x, -np.inf, lax.max, (1, 1, 3, 3), (1, 1, 2, 2), [(0, 0), (0, 0), (1, 1), (1, 1)])
    for stage in sorted(name for name in p if name.startswith("layer")):
        for layer in p[stage]:
            x = block(layer, x)
    return x.mean((2, 3)) @ p["fc"]["weight"].T + p["fc"]["bias"]


def image(size, dtype):
    """Coloured rings, in the range of a normalized photograph."""
    radius = np.hypot(*np.indices((size, size)) - size / 3)
    return np.stack([2 * np.sin(radius / period) for period in (3, 5, 8)])[None].astype(dtype)


def resnet18(dtype="float32"):
    """The published weights of timm/resnet18.a1_in1k (Apache 2.0), on one image of 224 by 224."""
    return logits, (weights.published("timm/resnet18.a1_in1k", dtype), image(224, dtype))


def resnet18_bfloat16():
    return resnet18("bfloat16")


def small(dtype="float32", width=4):
    """The same code with small random weights, which needs no download."""
    random = weights.Random(dtype)

    def kernel(outputs, inputs, size):
        return {"weight": random.normal(outputs, inputs, size, size, scale=(inputs * size**2) ** -0.5)}

    def norm(channels):
        return random.norm(channels) | {
            "running_mean": random.normal(channels),
            "running_var": random.norm(channels)["weight"],
        }

    def layer(inputs, outputs):
        convs = {"conv1": kernel(outputs, inputs, 3), "conv2": kernel(outputs, outputs, 3)}
        shortcut = {"downsample": [kernel(outputs, inputs, 1), norm(outputs)]} if inputs != outputs else {}
        return convs | {"bn1": norm(outputs), "bn2": norm(outputs)} | shortcut

    params = {
        "conv1": kernel(width, 3, 7),
        "bn1": norm(width),
        "layer1": [layer(width, width)],
        "layer2": [layer(width, 2 * width)],
        "fc": {"weight": random.normal(10, 2 * width), "bias": random.normal(10)},
    }
    return logits, (params, image(32, dtype))
