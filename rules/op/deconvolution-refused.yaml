cause: op.deconvolution
title: The parser refuses a deconvolution
log:
  - 'In function importConvTranspose:\s+\[\d+\] Assertion failed'
  - '\(importConvTranspose\): \w+: '
  - 'error parsing layer type Deconvolution'
  - '(IDeconvolutionLayer|addDeconvolution\w*|deconvolution(Node|Layer)\.(cpp|h))\b.*(Error Code|condition)'
  - 'While parsing node number \d+ \[ConvTranspose\b|Unable to create deconv\w* layer'
  - '(?:\[E\]|(?-i:ERROR)|Error Code|Error\[).*(\[Deconvolution\]|:DECONVOLUTION:GPU|ConvTranspose\w*|conv\dd_transpose\w*): '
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
  - '[E] [TRT] ModelImporter.cpp:773: While parsing node number 41 [ConvTranspose -> "up"]:'
  - '[TensorRT] ERROR: (Unnamed Layer* 7) [Deconvolution]: cannot reduce image size'
counterexamples:
  - '[V] [TRT] Parsing node: /up/ConvTranspose [ConvTranspose]'
