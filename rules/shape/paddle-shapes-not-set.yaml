cause: shape.profile-missing
title: Paddle Inference has no shape range for an input of a TensorRT subgraph
log:
  - 'trt inputs? (?:\[\S+\] )?dynamic shape info not set|please enable trt dynamic_shape mode'
why: >
  Paddle hands TensorRT parts of the model, and each part needs a range for its own inputs. Those are tensors inside the
  model, so a range for the model's input alone is not enough.
fixes:
  - text: Run once without TensorRT, on inputs of every size, to record the ranges.
    code: config.collect_shape_range_info("shapes.pbtxt")
  - text: Then build from that record.
    code: config.enable_tuned_tensorrt_dynamic_shape("shapes.pbtxt", True)
sources: [https://github.com/PaddlePaddle/PaddleOCR/issues/7260, https://github.com/PaddlePaddle/PaddleX/issues/876]
examples:
  - 'ValueError: (InvalidArgument) some trt inputs dynamic shape info not set, check the INFO log above for more details.'
counterexamples:
  - 'Run Paddle-TRT Dynamic Shape mode.'
