cause: op.dtype
title: A tensor of {type} is used outside Quantize and Dequantize
log:
  - 'has datatype (?P<type>\w+) but is not (consumed|produced) by'
check: onnx.types.narrow_cast
why: >
  FP8, FP4 and INT4 are storage types in TensorRT. They mean nothing without a scale, so only QuantizeLinear can make
  them and only DequantizeLinear can read them: a Cast cannot.
fixes:
  - text: Export the model in FP16, and quantize it with TensorRT Model Optimizer, which writes the Q/DQ pairs.
    command: python -m modelopt.onnx.quantization --onnx_path {model|model.onnx} --quantize_mode fp8
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/docs/operators.md
examples:
  - '[E] ITensor::getDimensions: Error Code 4: API Usage Error (Tensor hidden has datatype FP8 but is not consumed by IPluginV3Layer, IDequantizeLayer)'
  - onnx: 'g (float8e4m3fn[4] x) => (float[] y) { [widen] y = Cast <to = 1> (x) }'
    opset: 19
    target: "10.3"
    node: widen
counterexamples:
  - onnx: 'g (float8e4m3fn[4] x) => (float[] y) <float s = {1}> { y = DequantizeLinear(x, s) }'
    opset: 19
    target: "10.3"
