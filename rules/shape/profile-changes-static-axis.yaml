cause: shape.profile-invalid
title: The profile changes an axis that the model has fixed
log:
  - 'Dimension mismatch for tensor (?P<input>\S+) and profile'
  - 'for dimension number \d+ in profile \d+ does not match network definition'
  - 'profile has min=\d+, opt=\d+, max=\d+ but tensor has \d'
check: onnx.profile.static_axis_changed
effect: fails
why: >
  Only axes that the model marks as dynamic can vary. For every other axis of {input|the input}, min, opt and max must
  all equal the size in the model.
fixes:
  - text: Start from this profile, which fits the model, and put in your sizes.
    command: '{corrected}'
  - Put the model's own size on that axis, or export again with the axis dynamic or at the size that you need.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInferRuntime.h
examples:
  - '[E] Error[4]: IBuilder::buildSerializedNetwork: Error Code 4: API Usage Error (Dimension mismatch for tensor frames and profile 0. At dimension axis 3, profile has min=96, opt=96, max=96 but tensor has 64.)'
  - '[E] Error[4]: Internal Error (frames: for dimension number 2 in profile 0 does not match network definition (got min=96, opt=96, max=96), expected min=opt=max=64).)'
  - {onnx: &model 'g (float[N,6] x) => (float[N,6] y) { y = Relu(x) }', shapes: "x:2x7", target: rtx, node: x}
  - '[E] Error[4]: At dimension axis 2, profile has min=32, opt=64, max=96 but tensor has 48.'
counterexamples:
  - {onnx: *model, shapes: "x:7x6"}
