cause: op.deconvolution
title: TensorRT gives a ConvTranspose the wrong output size
check: onnx.deconvolution.ignored_by_auto_pad
effect: broken
explains: [shape.mismatch]
repair: rewrite-deconvolution
why: >
  When auto_pad is set, the parser ignores output_padding and output_shape, and says nothing. The layer's output is
  then {made} in TensorRT, where the model means {meant}.
fixes:
  - Remove auto_pad from {node}, and state its pads.
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpImporters.cpp
examples:
  - onnx: 'g (float[1,2,6,6] x) => (float[1,2,14,14] y) { [up] y = ConvTranspose<auto_pad="VALID", strides=[2,2], output_padding=[1,1]>(x, w) }'
    weights: &weights {w: [2, 2, 3, 3]}
    target: rtx
    node: up
    says: '[13, 13]'
counterexamples:
  - onnx: 'g (float[1,2,6,6] x) => (float[1,2,12,12] y) { y = ConvTranspose<auto_pad="SAME_UPPER", strides=[2,2]>(x, w) }'
    weights: *weights
    target: rtx
