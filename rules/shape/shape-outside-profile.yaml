cause: shape.profile-invalid
title: An input's shape lies outside the engine's profile
log:
  - 'ValueError: No valid profile found'
  - 'setInputShapeBinding\b.*condition: .*profile(Min|Max)'
  - 'does not satisfy any optimization profile'
  - 'condition: .*profile(Min|Max)Dims\.d\[\w+\] [<>]= dimensions'
  - 'condition: satisfyProfile'
  - 'Supplied binding (dimension|shapes?) .*exceeds? min ?(~|\.\.) ?max range'
  - 'exceeds? min ?(~|\.\.) ?max range (for|at)'
  - 'AssertionError: Input shape should be between'
  - 'TRT runtime input shape of \S+ is invalid|Assertion failed: Tensor ''\S+'' has invalid shape \('
  - 'Couldn''t assign \S+ with shape .* engine supports \[min, opt, max\]'
why: >
  An engine takes only shapes between the min and max that it was built with, on every axis. TensorRT refuses the
  shape and keeps the old one, so a program that ignores the result goes on to wrong outputs or a crash.
fixes:
  - Build again with a min and max that cover this input, or resize, pad or split the input to fit.
  - text: See the engine's range.
    command: polygraphy inspect model model.engine --model-type engine
sources:
  - https://github.com/NVIDIA/TensorRT-LLM/issues/176
  - https://github.com/PaddlePaddle/Paddle/issues/33716
  - https://github.com/NVIDIA/TensorRT-LLM/issues/875
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInferRuntime.h
  - https://github.com/NVIDIA/TensorRT/issues/4011
examples:
  - '[TRT] [E] IExecutionContext::setInputShape: Error Code 3: API Usage Error (Parameter check failed, condition: satisfyProfile. Set dimension [9,6] for tensor frames does not satisfy any optimization profiles. Valid range for profile 0: [1,6]..[4,6].)'
  - '[TensorRT] ERROR: Parameter check failed at: engine.cpp::setBindingDimensions::1046, condition: profileMaxDims.d[i] >= dimensions.d[i]'
  - 'ValueError: (InvalidArgument) TRT runtime input shape of page is invalid. Expect runtime input shape to be within min/max input shape configured in SetTRTDynamicShapeInfo()'
  - '[TensorRT-LLM][ERROR] Assertion failed: Tensor ''position_ids'' has invalid shape (9000), expected (-1)'
  - 'ValueError: Couldn''t assign tokens with shape torch.Size([9, 64]), engine supports [min, opt, max] = [(1, 1), (2, 1), (4, 512)]'
counterexamples:
  - '[V] [TRT] Total number of optimization profiles: 1'
