cause: plan.version
title: The saved module comes from another version of Torch-TensorRT
log: ['targets a different Torch-TensorRT ABI Version|Program to be deserialized targets an incompatible Torch-TensorRT ABI']
why: >
  A compiled module holds plans and Torch-TensorRT's own record of them, and both are tied to the release that wrote
  them.
fixes:
  - Compile the model again with this Torch-TensorRT, or load it with the release that saved it.
sources:
  - https://docs.nvidia.com/deeplearning/tensorrt/10.16.1/inference-library/version-compatibility.html
examples:
  - 'RuntimeError: Program to be deserialized targets a different Torch-TensorRT ABI Version (4) than the Torch-TensorRT Runtime ABI Version (6)'
counterexamples:
  - 'INFO: [Torch-TensorRT] - Lowered graph'
