cause: shape.static-with-profile
title: trtexec was given shapes for a model whose inputs are static
tensorrt: ">=7.2"
log: ['Static model does not take explicit shapes']
check: onnx.profile.flags_for_static_model
effect: fails
explains: [range-for-static-input, shape.profile-invalid]
why: >
  Every input of the model has a fixed shape. trtexec then refuses --shapes, --minShapes, --optShapes and --maxShapes,
  even when they equal that shape.
fixes:
  - text: Leave the shape flags out.
    command: '{corrected}'
  - text: For the model's own size, drop the shape flags. For other sizes, export again with dynamic axes.
    code: 'torch.onnx.export(model, x, "model.onnx", input_names=["{node|input}"], dynamic_axes={"{node|input}": {0: "batch"}})'
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/samples/common/sampleEngines.cpp
examples:
  - '[E] Static model does not take explicit shapes since the shape of inference tensors will be determined by the model itself'
  - onnx: &model 'g (float[2,6] x) => (float[2,6] y) { y = Relu(x) }'
    trtexec: trtexec --onnx=net.onnx --shapes=x:2x6 --fp16
    target: "8.6"
    says: trtexec --onnx=net.onnx --fp16
counterexamples:
  - {onnx: *model, shapes: "x:2x6", target: rtx}
