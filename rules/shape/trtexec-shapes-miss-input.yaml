cause: shape.profile-invalid
title: The shape flags do not name the input {input}
log: ['required for input: (?P<input>\S+), but no shapes were provided']
beside: ['trtexec\b.*--(min|opt|max)Shapes=']
unless: ['Cannot find input tensor with name']
explains: [shape.profile-missing, shape.mismatch]
why: >
  The command has shape flags, and trtexec still found none for {input}, so it set each of its dynamic axes to 1. The
  name in the flags is another one, or carries stray quotes; before TensorRT 8.2, trtexec does not report that.
fixes:
  - Give the shapes under the exact name {input} in --minShapes, --optShapes and --maxShapes.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/samples/common/sampleEngines.cpp
examples:
  - |
    &&&& RUNNING TensorRT.trtexec # trtexec --onnx=tagger.onnx --optShapes=data:2x3x96x96
    [W] Dynamic dimensions required for input: frames, but no shapes were provided. Automatically overriding shape to: 1x3x1x1
counterexamples:
  - '[W] Dynamic dimensions required for input: frames, but no shapes were provided. Automatically overriding shape to: 1x3x1x1'
