cause: op.attribute
title: '{target} passes over the {subject} of {op}, and computes something else'
tensorrt: "<10"
check: onnx.limits.ignored_attribute
effect: broken
why: >
  This parser is older than the attribute, and does not read it. The engine builds with no warning, but a scatter
  overwrites where it should accumulate, and a resize does not filter.
fixes:
  - text: Write the layer without it, or compare the engine's outputs with the model's before you rely on them.
    command: polygraphy run {model} --trt --onnxrt
  - TensorRT 10.0 and later have the reductions of ScatterElements, and refuse what they cannot do.
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/8.6-GA/builtin_op_importers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpImporters.cpp
examples:
  - onnx: >
      g (float[4] x, int64[1] i, float[1] u) => (float[] y) { [add] y = ScatterElements <reduction = "add"> (x, i, u)
      }
    target: "8.6"
    node: add
counterexamples:
  - onnx: >
      g (float[4] x, int64[1] i, float[1] u) => (float[] y) { y = ScatterElements <reduction = "none"> (x, i, u) }
    target: "8.6"
