cause: shape.profile-missing
title: The engine will take {input} at {size} only
log: ['required for input: (?P<input>\S+), but no shapes were provided.* shape to: (?P<size>\S+)']
unless: ['overriding shape to: (\d+x\d+x1x1(x1)?|\d+x1x1x[134])\s*$']
effect: risk
why: >
  With no shapes for a dynamic input, trtexec sets each dynamic axis to 1, and the engine refuses every other size.
fixes:
  - Give --minShapes, --optShapes and --maxShapes for {input}.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/samples/common/sampleEngines.cpp
  - https://github.com/NVIDIA/TensorRT/issues/1111
examples:
  - '[W] Dynamic dimensions required for input: frames, but no shapes were provided. Automatically overriding shape to: 1x3x96x96'
counterexamples:
  - '[I] Input build shape: frames=1x3x96x96+2x3x96x96+4x3x96x96'
