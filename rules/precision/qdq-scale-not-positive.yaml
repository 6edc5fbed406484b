cause: precision.qdq
title: A quantization scale is zero, negative or not a number
log:
  - 'Scale coefficients must all be positive|Cannot have scale with no coefficients'
check: onnx.quantization.scale_not_positive
why: >
  Values are divided by the scale, so it must be above zero. A scale of zero comes from a channel that was all zeros
  in calibration, a quantizer that never saw data, or a tiny scale that was rounded to FP16.
fixes:
  - text: Calibrate with data that reaches every layer, and put a floor under the ranges before the export.
    code: quantizer.amax = quantizer.amax.clamp(min=1e-4)
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpImporters.cpp
examples:
  - |
    ERROR: builtin_op_importers.cpp:1544 In function QuantDequantLinearHelper:
    [6] Assertion failed: scaleAllPositive && "Scale coefficients must all be positive"
  - onnx: >
      g (float[4] x) => (float[] y) <float s = {0}, int8 z = {0}> { [quantize] q = QuantizeLinear(x, s, z) y =
      DequantizeLinear(q, s, z) }
    target: rtx
    node: quantize
counterexamples:
  - onnx: >
      g (float[4] x) => (float[] y) <float s = {0.001}, int8 z = {0}> { q = QuantizeLinear(x, s, z) y =
      DequantizeLinear(q, s, z) }
    target: "10.3"
