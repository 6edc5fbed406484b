cause: op.attribute
title: This parser cannot pick one size out of a tensor's shape
log:
  - 'Cannot perform gather on a shape tensor'
  - 'Found unsupported shape.tensor producing layer'
repair: fold-constants
why: >
  Exporters write x.size(0) or x.shape[2] as a Shape and a Gather. The parsers of TensorRT 6 and 7 can compute little
  with shapes, though at a fixed input size all of it is constant.
fixes:
  - text: If the value follows from constants and fixed shapes, fold it into a constant.
    command: polygraphy surgeon sanitize {model|model.onnx} --fold-constants -o folded.onnx
  - text: Or turn the sizes into plain numbers before the export.
    code: x = x.view(int(x.size(0)), -1)
  - text: Or move to TensorRT 8.0 or later, which takes it as it is.
    tensorrt: "<8.0"
sources:
  - https://github.com/onnx/onnx-tensorrt/issues/283
examples:
  - |
    ERROR: builtin_op_importers.cpp:1495 In function importGather:
    [8] Assertion failed: inputs.at(0).is_tensor() && "Cannot perform gather on a shape tensor!"
counterexamples:
  - '[V] [TRT] Parsing node: Gather_3 [Gather]'
