"""Models that need eight devices."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.sharding import AxisType, Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

SPECS = {"x": P("data"), "w1": P(None, "model"), "w2": P("model")}


def square(kind=AxisType.Auto):
    return Mesh(np.reshape(jax.devices()[:4], (2, 2)), ("data", "model"), axis_types=(kind,) * 2)


def arrays(mesh, dtype="float32"):
    rng, shapes = np.random.default_rng(0), {"x": (8, 6), "w1": (6, 12), "w2": (12, 4)}
    drawn = {name: jnp.asarray(rng.normal(size=shape), dtype) for name, shape in shapes.items()}
    return [jax.device_put(array, NamedSharding(mesh, SPECS[name])) for name, array in drawn.items()]


def with_its_gradient(network, given):
    return jax.value_and_grad(lambda x, *weights: jnp.mean(network(x, *weights) ** 2), (1, 2)), given


def automatic(dtype="float32"):
    mesh = square()

    def network(x, w1, w2):
        hidden = lax.with_sharding_constraint(jnp.tanh(x @ w1), NamedSharding(mesh, P("data", "model")))
        return hidden @ w2

    return with_its_gradient(network, arrays(mesh, dtype))


def in_bfloat16():
    return automatic("bfloat16")


def explicit():
    jax.set_mesh(mesh := square(AxisType.Explicit))
    return with_its_gradient(lambda x, w1, w2: jnp.dot(jnp.tanh(x @ w1), w2, out_sharding=P("data")), arrays(mesh))


def unreduced():
    jax.set_mesh(mesh := square(AxisType.Explicit))

    def network(x, w1, w2):
        terms = jnp.dot(jnp.tanh(x @ w1), w2, out_sharding=P("data", None, unreduced={"model"}))
        return jax.sharding.reshard(terms + terms, P("data"))

    return network, arrays(mesh)


def by_hand():
    def on_each(x, w1, w2):
        return lax.psum(jnp.tanh(x @ w1) @ w2, "model")

    network = jax.shard_map(on_each, mesh=square(), in_specs=tuple(SPECS.values()), out_specs=P("data"))
    return with_its_gradient(network, arrays(square()))


def every_collective():
    mesh = Mesh(np.reshape(jax.devices(), (2, 4)), ("a", "b"))

    def on_each(x):
        x = x * (1 + lax.axis_index("b"))
        x = lax.psum_scatter(lax.all_gather(x, "b", tiled=True) ** 2, "b", scatter_dimension=1, tiled=True)
        x = lax.all_to_all(x, "a", 0, 1, tiled=True)
        x, _ = lax.scan(lambda y, _: (lax.ppermute(y, "b", [(0, 1), (1, 2), (2, 3), (3, 0)]) + x, None), x, length=3)
        return x - lax.pmax(lax.stop_gradient(x), ("a", "b")) + lax.pmean(x, "a")

    mapped = jax.shard_map(on_each, mesh=mesh, in_specs=P("a", "b"), out_specs=P("a", "b"))
    x = np.random.default_rng(0).normal(size=(4, 16)).astype("float32")
    return jax.value_and_grad(lambda x: jnp.sum(jnp.sin(mapped(x) / 100))), [x]


def partly_manual():
    def on_each(x, w):
        return lax.pmean(jnp.tanh(x @ w), "data")

    mesh = square()
    mapped = jax.shard_map(on_each, mesh=mesh, in_specs=(P("data"), P()), out_specs=P(), axis_names={"data"})
    return mapped, arrays(mesh)[:2]


def every_way_to_shard():
    split, x = NamedSharding(square(), P(("model", "data"))), np.arange(8, dtype="float32")
    weights = jax.device_put(x, split)

    def model(x):
        x = lax.with_sharding_constraint((x * weights)[:7], split)
        x = jax.device_put(x[:4], split)
        return jax.jit(abs, out_shardings=split)(x)

    return model, [jax.device_put(x, split)]


def falsely_replicated():
    mapped = jax.shard_map(jnp.negative, mesh=square(), in_specs=P("data"), out_specs=P(), check_vma=False)
    return mapped, [np.arange(4, dtype="float32")]


def queue():
    def push(queue):
        shifted = (2 * queue).at[:-1].set(queue[1:])
        return jnp.sin(shifted.at[-1].set(-1.0))

    return push, [jax.device_put(np.arange(8, dtype="float32"), NamedSharding(square(), P("data")))]
