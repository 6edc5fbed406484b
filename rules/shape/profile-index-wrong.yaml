cause: shape.profile-invalid
title: The engine has no profile of that number
log:
  - 'condition: .*profileIndex (>= 0 && \S+ )?< \S*(getNbOptimizationProfiles|nbProfiles)'
  - 'condition: .*bindingIndexBelongsToProfile'
  - 'condition: mOptimizationProfile >= 0'
why: >
  Profiles are counted from 0, in the order that they were added to the build. With several, each has its own range of
  binding numbers, and a context may use only those of its profile.
fixes:
  - text: Choose a profile below engine.num_optimization_profiles, and address inputs by name.
    code: context.set_optimization_profile_async(0, stream)
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInferRuntime.h
examples:
  - '[TRT] [E] 3: Parameter check failed at: executionContext.cpp::setOptimizationProfileInternal::790, condition: profileIndex >= 0 && profileIndex < mEngine.getNbOptimizationProfiles()'
  - '[E] 3: Error Code 3: API Usage Error (Parameter check failed at: executionContext.cpp::setBindingDimensions::900, condition: mOptimizationProfile >= 0 && mOptimizationProfile < mEngine.getNbOptimizationProfiles()'
counterexamples:
  - 'for (int profileIndex = 0; profileIndex < engine->getNbOptimizationProfiles(); ++profileIndex)'
