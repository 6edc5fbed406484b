cause: op.attribute
title: TensorRT's Caffe parser ignores {setting}
check: caffe.limits.ignored_settings
effect: risk
repair: caffe-to-onnx
why: The parser accepts the layer and does not act on this, so the engine computes something else than Caffe does, with no warning.
fixes:
  - Compare the engine's outputs with Caffe's at {node}.
  - text: Or go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers]
examples:
  - target: "8.6"
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "less" type: "Eltwise" bottom: ["x", "x"] top: "y" eltwise_param { coeff: [1, -1] } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "sum" type: "Eltwise" bottom: ["x", "x"] top: "y" eltwise_param { coeff: [1, 1] } }
