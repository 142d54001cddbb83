"""Trains a small transformer on random tokens for a few steps. It knows nothing of difftest, and needs optax."""

import jax
import jax.numpy as jnp
import optax

VOCABULARY, WIDTH, HEADS, LENGTH = 50, 16, 2, 8


def initial(key):
    shapes = {"embed": (VOCABULARY, WIDTH), "qkv": (WIDTH, 3 * WIDTH), "up": (WIDTH, 32), "down": (32, WIDTH)}
    keys = dict(zip(shapes, jax.random.split(key, len(shapes)), strict=True))
    return {name: 0.2 * jax.random.normal(keys[name], shape) for name, shape in shapes.items()}


def normalized(x):
    x = x - x.mean(-1, keepdims=True)
    return x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-5)


def loss(params, tokens):
    x = params["embed"][tokens[:, :-1]]
    q, k, v = (part.reshape(*x.shape[:2], HEADS, -1) for part in jnp.split(normalized(x) @ params["qkv"], 3, -1))
    x += jax.nn.dot_product_attention(q, k, v, is_causal=True).reshape(x.shape)
    x += jnp.tanh(normalized(x) @ params["up"]) @ params["down"]
    return optax.softmax_cross_entropy_with_integer_labels(x @ params["embed"].T, tokens[:, 1:]).mean()


optimizer = optax.chain(optax.clip_by_global_norm(1.0), optax.adamw(1e-2))


@jax.jit(donate_argnums=(0, 1))
def step(params, state, tokens):
    value, gradients = jax.value_and_grad(loss)(params, tokens)
    updates, state = optimizer.update(gradients, state, params)
    return optax.apply_updates(params, updates), state, value


if __name__ == "__main__":
    params = initial(jax.random.key(0))
    state = optimizer.init(params)
    for turn in range(3):
        tokens = jax.random.randint(jax.random.key(turn), (4, LENGTH + 1), 0, VOCABULARY)
        params, state, value = step(params, state, tokens)
        print(f"step {turn}: loss {value:.3f}")
