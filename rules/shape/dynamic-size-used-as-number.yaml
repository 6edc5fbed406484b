cause: shape.dynamic-unsupported
title: A converter took the -1 of a dynamic axis for its size
log:
  - 'more than one -1 wildcard\. Reshaping .*\(SHAPE '
  - '(aten|acc)_ops\S* has axis \d+ with inherently negative length'
  - 'condition: .*countWildcards|dimension \d+ never exceeds -\d'
explains: [shape.mismatch]
why: >
  While a network is defined, a dynamic axis reads as -1. The code that added this layer used that as a number, so it
  works only with static shapes.
fixes:
  - Give the inputs static shapes, or upgrade the converter. In Torch-TensorRT, torch_executed_ops leaves the operator to PyTorch.
  - text: In your own code, pass the shape as a tensor.
    code: shuffle.set_input(1, network.add_shape(tensor).get_output(0))
sources:
  - https://github.com/pytorch/TensorRT/issues/2617
  - https://github.com/pytorch/TensorRT/issues/3140
examples:
  - 'ERROR: [Torch-TensorRT] - 4: Error Code 4: Shape Error (reshape dimension with more than one -1 wildcard. Reshaping [2,6,(# 2 (SHAPE frames)),(# 3 (SHAPE frames))] to [2,3,2,-1,-1].)'
counterexamples:
  - '[E] Error Code 4: Shape Error (reshape dimension with more than one -1 wildcard. Reshaping [2,6,4] to [-1,-1].)'
