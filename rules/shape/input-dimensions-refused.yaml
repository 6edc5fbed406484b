cause: shape.dynamic-unsupported
title: An input has a dimension that this network cannot take
log:
  - 'addInput\b.*condition: isValidDims'
  - 'UFFParser: Parser error: \S+ Invalid number of Dimensions 0'
confidence: possible
why: >
  Each dimension of an input must be above 0. A -1 is allowed only from TensorRT 6 on, in a network with an explicit
  batch, and an input whose shape was never stated has none at all.
fixes:
  - Export the model with a fixed shape for every input, and with the UFF parser register each input with its shape.
  - text: For dynamic shapes, create the network with an explicit batch, and add a profile.
    code: network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.EXPLICIT_BATCH))
    tensorrt: ">=6,<10"
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInfer.h
examples:
  - '[TensorRT] ERROR: Parameter check failed at: ../builder/Network.cpp::addInput::465, condition: isValidDims(dims)'
counterexamples:
  - 'assert(isValidDims(dims));'
