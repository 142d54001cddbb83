op: hard_silu
aliases: [hard_swish]
extends: hard_sigmoid.yaml
impl:
  numpy: x * (np.clip(x + 3, 0, 6) / 6)
  jax: jax.nn.hard_silu(x)
