cause: op.squeeze
title: Squeeze has no axes, and its input is dynamic
log: ['Cannot infer squeeze dimensions from a dynamic shape']
check: model.squeeze.without_axes
effect: breaks
why: >
  TensorRT fixes each tensor's rank when it builds. A Squeeze with no axes drops every axis of size 1,
  so here the rank would depend on the input's size.
fixes:
  - text: Name the axes in the source, and export again.
    code: x = x.squeeze({axes|(2, 3)})  # in place of x.squeeze()
sources: [https://github.com/onnx/onnx-tensorrt/blob/8.6-GA/builtin_op_importers.cpp]
examples:
  - '[8] Assertion failed: !isDynamic(shape) && "Cannot infer squeeze dimensions from a dynamic shape! Please re-export your model with the Squeeze axes input set."'
  - onnx: 'g (float[N,8,1,1] x) => (float[N,8] y) { [drop] y = Squeeze(x) }'
    target: "8.6"
    node: drop
    says: x.squeeze((2, 3))
counterexamples:
  - onnx: 'g (float[2,8,1,1] x) => (float[2,8] y) { y = Squeeze(x) }'
