cause: precision.unsupported
title: Two precisions were asked for that do not go together
log:
  - 'fp8 and int8 aren.t allowed to be enabled together|FP8 and INT8 precisions have been specified'
  - 'INT8 and FP8 mixed precision is allowed only'
why: >
  INT8 and FP8 can share a network only when it is strongly typed and built for Blackwell or later.
fixes:
  - Use one of the two. In trtexec, --best turns INT8 on.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/8.6/samples/common/sampleOptions.cpp
  - The messages in the library of TensorRT for RTX 1.7.1
examples:
  - '[E] Invalid usage, fp8 and int8 aren''t allowed to be enabled together.'
counterexamples:
  - '[I] Precision: FP32+INT8'
