cause: op.deconvolution
title: A ConvTranspose's settings do not fit its input
log: ['In function importConvTranspose:\s+\[\d+\] Assertion failed']
check: model.conflicts.deconvolution
effect: breaks
rank: suspect
why: >
  Its kernel, strides and pads must have one entry for each spatial axis of the input, and must leave an output of at
  least one cell. Here {detail|the parser refused one of them}.
fixes:
  - Compare the layer's settings with its input. Each output size is stride * (input - 1) + kernel - pads.
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpImporters.cpp
examples:
  - |
    ERROR: builtin_op_importers.cpp:612 In function importConvTranspose:
    [8] Assertion failed: kernelWeights.shape.nbDims == 4
  - onnx: 'g (float[1,2,4,4] x) => (float[1,2,1,1] y) { [up] y = ConvTranspose<pads=[5,5,5,5]>(x, w) }'
    weights: &weights {w: [2, 2, 3, 3]}
    target: rtx
    node: up
counterexamples:
  - {onnx: 'g (float[1,2,4,4] x) => (float[1,2,4,4] y) { y = ConvTranspose<pads=[1,1,1,1]>(x, w) }', weights: *weights}
