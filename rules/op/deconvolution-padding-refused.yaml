cause: op.deconvolution
title: A deconvolution's padding comes out negative or out of range
log: ['set(Pre|Post)Padding\b.*condition']
beside: ['\[ConvTranspose|op_type: "ConvTranspose"|operator: ConvTranspose|IDeconvolutionLayer']
explains: [op.attribute]
why: >
  The parser subtracts output_padding from the pads, and TensorRT refused the result. Before 8.5 this also happens,
  not on every run, to a valid 1D ConvTranspose.
fixes:
  - text: Move to TensorRT 8.5 or later, or write a ConvTranspose1d as a ConvTranspose2d with a height of 1.
    tensorrt: "<8.5"
  - Keep pads at 0 or more and output_padding no larger than them, and add a Pad after the layer for the rest.
sources:
  - https://github.com/NVIDIA/TensorRT/issues/2910
  - https://github.com/onnx/onnx-tensorrt/blob/8.6-GA/builtin_op_importers.cpp
examples:
  - |
    [E] Error[3]: [layers.h::setPrePadding::650] Error Code 3: API Usage Error (Parameter check failed, condition: allDimsGtEq(prePadding, 0))
    [E] [TRT] ModelImporter.cpp:773: While parsing node number 7 [ConvTranspose -> "41"]:
counterexamples:
  - |
    [E] Error[3]: [layers.h::setPrePadding::650] Error Code 3: API Usage Error (Parameter check failed, condition: allDimsGtEq(prePadding, 0))
    [E] [TRT] ModelImporter.cpp:773: While parsing node number 7 [MaxPool -> "41"]:
