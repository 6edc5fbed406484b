cause: precision.overflow
title: A Caffe weight is too large for FP16
log: ['Error: Weight \S+ is outside of \[']
why: Told to read weights as FP16, the parser refuses any beyond 65504. A BatchNorm's sums often are.
fixes:
  - text: Parse the weights as FP32, and ask the builder for FP16.
    code: |
      parser.parse(deploy, model, network, trt.float32)
      config.set_flag(trt.BuilderFlag.FP16)
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeWeightFactory/caffeWeightFactory.cpp]
examples: ['Error: Weight 81234.5 is outside of [65504, -65504].']
counterexamples: ['[W] One or more weights outside the range of INT32 was clamped']
