cause: op.squeeze
title: This parser reads a Squeeze's axes only from an attribute
tensorrt: ">=7,<8"
log: ['Attribute not found: axes']
check: onnx.squeeze.axes_attribute_required
explains: [op.attribute]
why: >
  The parser of TensorRT 7 requires the axes attribute on a Squeeze or Unsqueeze. It is absent when the source calls
  squeeze() with no axis, and in every model of opset 13 or later, where the axes became an input.
fixes:
  - text: Name the axes in the source, and export with opset 11.
    code: torch.onnx.export(model, inputs, "model.onnx", opset_version=11)
  - TensorRT 8.0 reads the axes in either form.
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/7.2.1/builtin_op_importers.cpp
examples:
  - |
    terminate called after throwing an instance of 'std::out_of_range'
      what():  Attribute not found: axes
  - {onnx: 'g (float[2,8,1] x) => (float[2,8] y) { [drop] y = Squeeze(x) }', opset: 11, target: "7.1", node: drop}
counterexamples:
  - {onnx: 'g (float[2,8,1] x) => (float[2,8] y) { y = Squeeze<axes=[2]>(x) }', opset: 11, target: "7.1"}
