cause: op.squeeze
title: TensorRT cannot work out a Squeeze
log:
  - 'In function (importSqueeze|squeezeTensor):\s+\[\d+\] Assertion failed'
  - '\(importSqueeze\): \w+: '
  - 'Failed (to|the) squeeze tensor'
  - '(AssertionError|RuntimeError): .*(\bsqueeze.* dynamic|dynamic.* squeeze)'
  - 'While parsing node number \d+ \[Squeeze\b|(?:\[E\]|(?-i:ERROR)|Error Code|Error\[).*\bISqueezeLayer\b'
rank: fallback
why: >
  The rank of a Squeeze's result must be known at build time. It is not when the axes are left out, or when one of
  them is dynamic.
fixes:
  - Name axes that are 1 at every input size, or use a reshape in the place of the squeeze, and export again.
ask: [model]
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/8.6-GA/builtin_op_importers.cpp
  - https://github.com/pytorch/TensorRT/pull/2994
examples:
  - "AssertionError: We don't support squeeze dynamic dim."
  - "ERROR: builtin_op_importers.cpp:3101 In function importSqueeze:\n[8] Assertion failed: tensorPtr"
  - '[E] ITensor::getDimensions: Error Code 4: API Usage Error (drop: dimensions of the second input to ISqueezeLayer must be a 1D tensor.)'
counterexamples:
  - '[V] [TRT] Parsing node: /neck/Squeeze [Squeeze]'
