cause: op.unsupported
title: The exporter has no ONNX form for {op}
log:
  - 'Exporting the operator ''?(?P<op>[\w:]+)''? to ONNX opset version \d+ is not supported'
  - 'ONNX export failed: Couldn''t export (Python )?operator (?P<op>[\w:]+)'
  - 'No ONNX function found for <OpOverload\(op=''(?P<op>[\w.]+)'''
  - 'ONNX export failed on an operator with unrecognized namespace \W?(?P<op>[\w:]+)'
why: >
  The failure comes before TensorRT: PyTorch cannot write this call as ONNX at the opset that was asked for. Many
  calls have a form at a later opset, or in the newer exporter.
fixes:
  - text: Export with the newer exporter, at a later opset.
    code: torch.onnx.export(model, args, "model.onnx", opset_version=18, dynamo=True)
  - Or replace {op} in the model with operators that have an ONNX form.
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/docs/operators.md
examples:
  - 'torch.onnx.errors.UnsupportedOperatorError: Exporting the operator ''aten::linalg_inv'' to ONNX opset version 17 is not supported.'
  - 'RuntimeError: ONNX export failed on an operator with unrecognized namespace mylib::warp. If you are trying to export a custom operator, make sure you registered it with the right domain and version.'
counterexamples:
  - '[I] Exporting the model to ONNX opset version 17'
