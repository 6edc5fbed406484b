cause: model.invalid-graph
title: An output of the graph is a constant
log: ['Assertion failed: .*tensors\(\)\.at\(output\.name\(\)\)\.is_tensor']
why: >
  Older parsers need each output to be computed by a layer. This one is a stored value, as when the model returns a
  size or a tensor that did not depend on the input while it was traced.
fixes:
  - Leave the constant out of what the model returns, and export again.
sources:
  - https://github.com/NVIDIA/TensorRT/issues/474
examples:
  - '[8] Assertion failed: _importer_ctx.tensors().at(output.name()).is_tensor()'
counterexamples:
  - '[8] Assertion failed: inputs.at(0).is_tensor()'
