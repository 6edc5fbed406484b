cause: shape.mismatch
title: The shapes in the network do not work out
log:
  - 'Shape Error( in \S+|:| \()'
  - '\[ShapeInferenceError\]'
  - 'Error while computing output extent'
  - 'Instruction: (CHECK_\w+|RESHAPE\w*)'
  - 'output dimension cannot be negative|dimensions? .*must be non-negative'
rank: fallback
confidence: possible
why: >
  A layer cannot take the shapes that it gets. Most often the input has another size than the model was exported at.
fixes:
  - text: Find the node, and the sizes at which the model works.
    command: trtdoctor diagnose {model|model.onnx}
ask: [model, verbose-log]
sources:
  - https://github.com/NVIDIA/TensorRT/issues/3581
examples:
  - '[E] Error[7]: [shapeMachine.cpp::executeContinuation::887] Error Code 7: Internal Error (Shape Error in operator(): division by zero)'
  - 'onnx.onnx_cpp2py_export.shape_inference.InferenceError: [ShapeInferenceError] (op_type:Mul, node name: gate): Incompatible dimensions'
counterexamples:
  - 'I get a shape error when I run it.'
