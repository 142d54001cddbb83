"""GPT-2's forward pass in plain JAX.

difftest trace examples/models/gpt2.py:distilgpt2
"""

import jax
import jax.numpy as jnp
import numpy as np
import weights

HEAD_SIZE = 64
# "The quick brown fox jumps over the lazy dog, and then it runs into the"
TOKENS = np.array([464, 2068, 7586, 21831, 18045, 625, 262, 16931, 3290, 11, 290, 788, 340, 4539, 656, 262], np.int32)


def layer_norm(p, x):
    centred = x - x.mean(-1, keepdims=True)
    variance = (centred * centred).mean(-1, keepdims=True)
    return centred * jax.lax.rsqrt(variance + 1e-5) * p["weight"] + p["bias"]


def dense(p, x):
    return x @ p["weight"] + p["bias"]


def attention(p, x):
    length, width = x.shape
    q, k, v = (part.reshape(length, -1, min(HEAD_SIZE, width)) for part in jnp.split(dense(p["c_attn"], x), 3, -1))
    scores = jnp.einsum("qhd,khd->hqk", q, k) / q.shape[-1] ** 0.5
    scores = jnp.where(jnp.tri(length, dtype=bool), scores, jnp.finfo(x.dtype).min)
    mixed = jnp.einsum("hqk,khd->qhd", jax.nn.softmax(scores), v)
    return dense(p["c_proj"], mixed.reshape(length, width))


def block(p, x):
    x = x + attention(p["attn"], layer_norm(p["ln_1"], x))
    hidden = jax.nn.gelu(dense(p["mlp"]["c_fc"], layer_norm(p["ln_2"], x)))
    return x + dense(p["mlp"]["c_proj"], hidden)


def logits(p, tokens):
    x = p["wte"]["weight"][tokens] + p["wpe"]["weight"][: len(tokens)]
    for layer in p["h"]:
        x = block(layer, x)
    return layer_norm(p["ln_f"], x) @ p["wte"]["weight"].T


def distilgpt2(dtype="float32"):
    """The published weights of distilbert/distilgpt2 (Apache 2.0), on 16 tokens."""
    return logits, (weights.published("distilbert/distilgpt2", dtype)["transformer"], TOKENS)


def distilgpt2_bfloat16():
    return distilgpt2("bfloat16")


def small(dtype="float32", layers=2, width=32, vocabulary=100):
    """The same code with small random weights, which needs no download."""
    random = weights.Random(dtype)

    def linear(inputs, outputs):
        return {"weight": random.normal(inputs, outputs, scale=inputs**-0.5), "bias": random.normal(outputs)}

    def layer():
        return {
            "ln_1": random.norm(width),
            "attn": {"c_attn": linear(width, 3 * width), "c_proj": linear(width, width)},
            "ln_2": random.norm(width),
            "mlp": {"c_fc": linear(width, 4 * width), "c_proj": linear(4 * width, width)},
        }

    tables = {"wte": {"weight": random.normal(vocabulary, width)}, "wpe": {"weight": random.normal(16, width)}}
    return logits, (tables | {"h": [layer() for _ in range(layers)], "ln_f": random.norm(width)}, TOKENS % vocabulary)
