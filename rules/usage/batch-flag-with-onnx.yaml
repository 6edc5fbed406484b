cause: usage.implicit-batch
title: trtexec does not take --batch or --maxBatch with ONNX or with shapes
log:
  - 'The --batch and --maxBatch flags should not be used'
  - 'Explicit batch or dynamic shapes enabled with implicit|Conflicting build and inference batch settings'
  - 'Explicit batch size not supported for Caffe and Uff'
check: settings.flags.batch_with_onnx
effect: fails
why: >
  Those two flags are for Caffe and UFF networks, which have an implicit batch. The batch of an ONNX model is the
  first dimension of its inputs, and is set with the shape flags.
fixes:
  - text: Drop the flag.
    command: '{corrected}'
  - For another batch size, export the model with a dynamic batch and give --shapes=NAME:8x3x224x224. For Caffe and UFF, keep --batch and drop the shape flags.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/8.6/samples/common/sampleOptions.cpp
examples:
  - '[E] The --batch and --maxBatch flags should not be used when the input model is ONNX or when dynamic shapes are provided.'
  - log: trtexec --onnx=net.onnx --batch=8 --fp16
    target: "8.5"
    says: trtexec --onnx=net.onnx --fp16
counterexamples:
  - log: trtexec --deploy=net.prototxt --output=prob --batch=8
    target: "8.5"
