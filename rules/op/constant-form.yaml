cause: op.attribute
title: A Constant holds a string or a sparse tensor
log:
  - 'does not support the sparse_value'
check: onnx.limits.constant_form
why: >
  TensorRT has only dense tensors of numbers. It finds sparsity in dense weights by itself.
fixes:
  - text: Store sparse values as a dense tensor, and keep strings outside the model.
    code: weight = weight.to_dense()
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpCheckers.cpp
examples:
  - 'In node 27 with name: /head/Constant and operator: Constant (checkConstant): UNSUPPORTED_NODE: This version of TensorRT does not support the sparse_value, value_string and value_strings attributes.'
  - onnx: 'g (float[2] x) => (float[] y) { [label] c = Constant <value_string = "cat"> () y = Relu(x) }'
    target: "10.3"
    node: label
counterexamples:
  - onnx: 'g (float[2] x) => (float[] y) { c = Constant <value_float = 1.0> () y = Add(x, c) }'
    target: "10.3"
