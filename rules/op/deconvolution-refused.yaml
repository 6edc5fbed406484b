cause: op.deconvolution
title: The parser refuses a deconvolution
log:
  - 'In function importConvTranspose:\s+\[\d+\] Assertion failed'
  - '\(importConvTranspose\): \w+: '
  - 'error parsing layer type Deconvolution'
  - '(IDeconvolutionLayer|addDeconvolution\w*|deconvolution(Node|Layer)\.(cpp|h))\b.*(Error Code|condition)'
rank: fallback
why: >
  One of the layer's settings, or the form of its weights, is outside what this TensorRT takes. Each release has
  lifted some of these limits.
fixes:
  - text: See which limit it breaks.
    command: trtdoctor diagnose {model|model.onnx}
ask: [model]
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/7.0/builtin_op_importers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpImporters.cpp
examples:
  - "ERROR: builtin_op_importers.cpp:612 In function importConvTranspose:\n[8] Assertion failed: kernelWeights.shape.nbDims == 4"
counterexamples:
  - '[V] [TRT] Parsing node: /up/ConvTranspose [ConvTranspose]'
