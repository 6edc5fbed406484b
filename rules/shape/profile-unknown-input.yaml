cause: shape.profile-invalid
title: Shapes are given for a name that is not an input
log:
  - 'Cannot find input tensor with name "(?P<input>[^"\n]*)"'
  - 'Invalid tensor names found in --shapes'
  - '(?:\[[E!]\]|Exception:) Invalid inputs were provided to the optimization profile'
  - 'Input is not present in this OptimizationProfile'
check: onnx.profile.unknown_name
effect: fails
explains: [shape.profile-missing]
why: >
  The model has no input called {input|that}. Names must match exactly, with their case and any suffix such as :0.
fixes:
  - text: Use the name {meant}.
    command: '{corrected}'
  - text: List the model's inputs.
    command: polygraphy inspect model {model|model.onnx}
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/samples/common/sampleEngines.cpp
  - https://github.com/NVIDIA/TensorRT/blob/release/11.1/tools/Polygraphy/polygraphy/backend/trt/profile.py
examples:
  - "polygraphy.exception.exception.PolygraphyException: Invalid inputs were provided to the optimization profile: {'frames'}"
  - '[E] Cannot find input tensor with name "frames" in the network inputs! Please make sure the input tensor names are correct.'
  - onnx: &model 'g (float[N,6] images) => (float[N,6] y) { y = Relu(images) }'
    shapes: image:2x6
    target: rtx
    says: --optShapes=images:2x6
counterexamples:
  - {onnx: *model, shapes: "ima*:2x6"}
