cause: op.dtype
title: The parser refuses a data type at {op|a node}
log:
  - 'UNSUPPORTED_NODE_DATATYPE|\[12\] Assertion failed'
  - 'Assertion failed: .*(getType\(\) *== *(nvinfer1::)?DataType::k|\.is(Int32|Fp32|Fp16)\(\))'
  - '(\[E\]|Error).*\b(unsupported|invalid) (input |output |tensor )?(data ?type|dtype)\b'
rank: fallback
confidence: possible
why: >
  The condition that failed is about a tensor's type. The operator is known, and would pass with another type, which
  is usually FP32.
fixes:
  - text: Diagnose the model itself, which names every such node and the restriction that it breaks.
    command: trtdoctor diagnose {model|model.onnx}
  - text: Cast the node's inputs to float32 in the model's code, and export again.
    code: x = x.float()
ask: [model]
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/docs/operators.md
examples:
  - 'In node 38 with name: /head/Shrink and operator: Shrink (importShrink): UNSUPPORTED_NODE_DATATYPE: Assertion failed: supported'
counterexamples:
  - '[V] [TRT] Adding network input: x with dtype: float32, dimensions: (1, 3)'
