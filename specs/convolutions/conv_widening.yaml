# The products and their sum are taken in a wider type.
op: conv_widening
extends: _padded.yaml
dtypes: [float8, float16, bfloat16, int8]
impl:
  numpy: convolving.conv(x.astype(np.int32) if dtype.kind == "i" else x, w, stride, padding, dilation=dilation)
  jax: >-
    lax.conv_general_dilated(x, w, stride, padding, None, dilation, precision="highest",
    preferred_element_type="int32" if dtype.kind == "i" else "float32")
output:
  dtype: np.int32 if dtype.kind == "i" else np.float32
