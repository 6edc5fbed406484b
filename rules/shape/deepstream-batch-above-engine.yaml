cause: shape.static-with-profile
title: DeepStream asks for a batch of {asked}, and the engine takes {most}
log: ['Backend has maxBatchSize (?P<most>\d+) whereas (?P<asked>\d+) has been requested']
unless: ['Load new model.*suc+es+fully']
why: >
  nvinfer needs an engine that takes its batch-size, and tries to build one when the saved engine does not. From an
  ONNX model with a fixed batch it gets the same engine again.
fixes:
  - Export the model with a dynamic batch, or with a batch of {asked}, and delete the old engine file.
  - Or set batch-size={most} for nvinfer.
sources:
  - https://github.com/marcoslucianops/DeepStream-Yolo/issues/509
  - https://github.com/marcoslucianops/DeepStream-Yolo/issues/417
examples:
  - 'WARN nvinfer gstnvinfer.cpp:679:gst_nvinfer_logger:<tagger> NvDsInferContext[UID 2]: Warning from NvDsInferContextImpl::checkBackendParams() [UID = 2]: Backend has maxBatchSize 1 whereas 6 has been requested'
counterexamples:
  - "[UID = 2]: Backend has maxBatchSize 1 whereas 6 has been requested\n[UID 2]: Load new model:tagger.txt sucessfully"
