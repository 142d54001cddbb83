title: Pallas kernels
note: These are in the kernels' own code, and were seen in interpret mode.
defects:
- ops: [pallas_matmul]
  cause: The grid is rounded down with no check, so each sum leaves out the terms past its last whole block
  repro: interpreted("tpu.matmul", "matmul", np.ones((128, 192), f32), np.ones((192, 128), f32), block_shape=(128, 128), block_k=128)[0, 0]
  right: '192.0'
  harm: ordinary
  lacking: No module named
  searched: 2026-12-30
- ops: [pallas_tpu_paged_attention]
  cause: Keys and values in float32 are rounded to bfloat16, as if they had been quantized
  repro: interpreted("tpu.paged_attention", "paged_attention", np.ones((1, 8, 128), f32), *[np.full((1, 1, 16, 128), 257, f32)] * 2, i32([1]), i32([[0]]), pages_per_compute_block=1)[0, 0, 0]
  right: '257.0'
  lacking: Multiple indexers not supported
  harm: digits
  searched: 2026-12-30
- ops: [pallas_decode_attention]
  cause: A float32 epsilon in the last division turns a bfloat16 result into float32
  repro: interpreted("gpu.decode_attention", "mqa", np.ones((1, 1, 16), bf16), *[np.ones((1, 16, 16), bf16)] * 2, k_splits=1).itemsize
  right: '2'
  harm: digits
  lacking: No module named
  searched: 2026-12-30
