cause: dla.unsupported
title: The DLA computes only in FP16 and INT8
log: ['DLA (?:only supports|requires (?:either )?)\W*(?:FP16|half=True)|DLA.* only valid with (?:FP16|INT8)']
rank: suspect
why: >
  The DLA has no FP32, so with neither precision enabled no layer can be placed on it. Layers that compute integers,
  such as indices and shapes, get the same message and must stay on the GPU.
fixes:
  - text: Enable FP16 or INT8, and allow GPU fallback.
    code: config.set_flag(trt.BuilderFlag.FP16); config.set_flag(trt.BuilderFlag.GPU_FALLBACK)
    tensorrt: "<11"
  - text: Convert the model to FP16.
    command: python -m modelopt.onnx.autocast --onnx_path {model|model.onnx}
    tensorrt: ">=11"
sources:
  - https://docs.nvidia.com/deeplearning/tensorrt/latest/inference-library/dla-build-and-run.html
  - https://github.com/onnx/tensorflow-onnx/issues/1632
examples:
  - '[E] [TRT] DLA only supports FP16 and Int8 precision type.'
counterexamples:
  - '[I] Precision: FP32+FP16'
