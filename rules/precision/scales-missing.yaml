cause: precision.calibration
title: Some tensors have no INT8 scale
log:
  - 'Missing (?:scale and zero-point|dynamic range) for tensor'
  - 'Calibrator is not being used\. Users must provide dynamic range'
effect: risk
unless: ['no scaling factors detected']
why: >
  Layers without scales run in FP16 or FP32. That is usual for a few, such as constants and Softmax. With no
  calibrator at all, trtexec makes scales up, and the engine is good only for timing.
fixes:
  - If most tensors are named, calibrate again, since the cache is from another model. For real results from trtexec, give --calib or a model with Quantize and Dequantize nodes.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/8.6/samples/common/sampleEngines.cpp
examples:
  - '[TRT] [W] Missing scale and zero-point for tensor (Unnamed Layer* 12) [Softmax]_output, expect fall back to non-int8 implementation for any layer consuming or producing given tensor'
counterexamples:
  - '[I] Calibration: Dynamic'
