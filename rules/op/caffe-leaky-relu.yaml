cause: op.attribute
title: This old Caffe parser has no leaky ReLU
log: ['ReLU negative slope is not supported']
why: Older parsers refuse a ReLU with a negative_slope. From 5.1 on it is built like any other layer.
fixes:
  - Use TensorRT 5.1 or later.
  - Or have a plugin factory claim each such layer by its name, and supply a leaky ReLU plugin.
sources:
  - https://github.com/lewes6369/tensorRTWrapper/issues/1
  - https://github.com/NVIDIA/TensorRT/blob/release/5.1/parsers/caffe/caffeParser/opParsers/parseReLU.cpp
examples:
  - |
    Caffe Parser: ReLU negative slope is not supported
    error parsing layer type ReLU index 7
counterexamples: [error parsing layer type ReLU index 7]
