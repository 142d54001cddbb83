"""One step of Adam on a small Flax model, with its gradients and its dropout. It needs flax and optax.

difftest trace examples/models/training.py:step
"""

import flax.linen as nn
import jax
import numpy as np
import optax


class Classifier(nn.Module):
    dtype: str

    @nn.compact
    def __call__(self, images):
        types = {"dtype": self.dtype, "param_dtype": self.dtype}
        x = nn.max_pool(nn.relu(nn.Conv(8, (3, 3), **types)(images)), (2, 2), (2, 2))
        x = nn.LayerNorm(**types)(x.reshape(len(x), -1, 8))
        x = x + nn.MultiHeadDotProductAttention(2, **types)(x)
        x = nn.Dropout(0.1, deterministic=False)(nn.gelu(nn.Dense(16, **types)(x)))
        return nn.Dense(4, **types)(x.mean(1))


def step(dtype="float32"):
    model, optimizer = Classifier(dtype), optax.adamw(1e-3)

    def loss(params, images, labels, key):
        logits = model.apply(params, images, rngs={"dropout": key})
        return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

    def train(params, state, images, labels, key):
        value, gradients = jax.value_and_grad(loss)(params, images, labels, key)
        updates, state = optimizer.update(gradients, state, params)
        return optax.apply_updates(params, updates), state, value

    rng, key = np.random.default_rng(0), jax.random.key(0)
    images, labels = rng.standard_normal((4, 8, 8, 3)).astype(dtype), rng.integers(0, 4, 4, np.int32)
    params = jax.jit(model.init)(key, images)
    return train, (params, optimizer.init(params), images, labels, key)


def step_bfloat16():
    return step("bfloat16")
