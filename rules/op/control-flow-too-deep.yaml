cause: op.control-flow
title: Subgraphs or functions are nested more than 24 deep
tensorrt: ">=10"
log:
  - 'nested structures that exceed the maximum allowed'
check: onnx.control_flow.nested_too_deeply
why: >
  The parser limits how deep If, Loop and function calls may lie inside one another. A long chain of elif in scripted
  code, or a function that calls itself, goes past it.
fixes:
  - text: Inline the functions, and trace the model so that tests of constants leave no If.
    code: |
      import onnx, onnx.inliner
      onnx.save(onnx.inliner.inline_local_functions(onnx.load("{model|model.onnx}")), "inlined.onnx")
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/ModelImporter.cpp
examples:
  - |
    ERROR: builtin_op_importers.cpp:1663 In function parseNode:
    [9] Assertion failed: false && "ONNX graph contains nested structures that exceed the maximum allowed by TensorRT!"
counterexamples:
  - '[V] [TRT] Parsing node: /gate/If [If]'
