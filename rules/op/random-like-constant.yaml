cause: op.attribute
title: A random operator takes its shape from a constant
log:
  - 'The input tensor cannot be an initializer'
why: >
  Before 10.11 RandomNormalLike and RandomUniformLike need a computed tensor as their pattern. With a fixed input size
  the exporter folds that tensor into a constant.
fixes:
  - text: Give the shape itself, or pass the noise in as an input.
    code: 'noise = torch.randn(batch, channels, length)  # in place of torch.randn_like(x)'
  - text: Or move to TensorRT 10.11 or later, which takes it as it is.
    tensorrt: "<10.11"
sources:
  - https://github.com/NVIDIA/TensorRT/issues/3568
  - https://github.com/NVIDIA/TensorRT/blob/release/11.1/CHANGELOG.md
examples:
  - |
    ERROR: builtin_op_importers.cpp:1600 In function importRandomUniformLike:
    [8] Assertion failed: (inputs.at(0).is_tensor()) && "The input tensor cannot be an initializer."
counterexamples:
  - '[V] [TRT] Importing initializer: noise'
