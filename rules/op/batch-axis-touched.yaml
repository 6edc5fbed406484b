cause: op.attribute
title: The parser does not let {op|a layer} work on the batch axis
log:
  - 'Assertion failed: .*(BATCH_DIM\] == BATCH_DIM|axis != BATCH_DIM)'
why: >
  The parsers of TensorRT 5 and 6 build networks with an implicit batch. The first axis is then no part of any tensor,
  so nothing can transpose it, add to it or reduce over it.
fixes:
  - >
    Keep the batch first in every tensor of the model, as batch_first=True does for recurrent and attention layers.
  - text: Or move to TensorRT 7.0 or later, which takes it as it is.
    tensorrt: "<7.0"
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/6.0/builtin_op_importers.cpp
examples:
  - |
    ERROR: builtin_op_importers.cpp:1264 In function importTranspose:
    [8] Assertion failed: perm.order[BATCH_DIM] == BATCH_DIM
counterexamples:
  - '[V] [TRT] Parsing node: Transpose_3 [Transpose]'
