cause: model.invalid-graph
title: A Caffe layer works in place on the network's input
log: ['does not support in-place operations on input tensors']
check: caffe.limits.in_place_on_input
repair: caffe-to-onnx
why: TensorRT names tensors after blobs, so a layer whose top is also an input's name would give two tensors that name.
fixes:
  - text: Give {node|that layer} a top of its own, and use it as the bottom of the layers that follow.
    code: 'top: "{blob|data}_out"'
  - text: Or go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/caffeParser.cpp]
examples:
  - TensorRT does not support in-place operations on input tensors in a prototxt file.
  - node: act
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "act" type: "ReLU" bottom: "x" top: "x" }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "a" type: "TanH" bottom: "x" top: "y" }
        layer { name: "b" type: "ReLU" bottom: "y" top: "y" }
