cause: shape.profile-invalid
title: The profile gives an input the wrong number of dimensions
log:
  - 'number of dimensions (is|in) .*but profile \d+ has'
  - 'profile \d+ has \d+ dimensions,? but'
  - 'has \d+ dimensions,? but .*profile'
  - 'Shape provided for (min|opt|max) is inconsistent with other shapes'
  - 'condition: .*Dims\S*\.nbDims == (-1 \|\| .*)?dims\.nbDims'
check: onnx.profile.wrong_rank
effect: fails
why: >
  Min, opt and max must each list every axis of the input, the batch and the static ones included. For an input that
  decides a shape, they list its values.
fixes:
  - text: Start from this profile, which fits the model, and put in your sizes.
    command: '{corrected}'
  - text: Compare the profile with the model's inputs.
    command: polygraphy inspect model {model|model.onnx}
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInferRuntime.h
examples:
  - '[TRT] [E] 4: [network.cpp::validate::3047] Error Code 4: Internal Error (frames: number of dimensions is 4 but profile 0 has 3.)'
  - 'RuntimeError: Shape provided for opt is inconsistent with other shapes.'
  - {onnx: &model 'g (float[N,6] x) => (float[N,6] y) { y = Relu(x) }', shapes: "x:6", target: rtx, node: x}
counterexamples:
  - {onnx: *model, shapes: "x:6x6"}
