cause: op.limit
title: TensorRT's Caffe parser takes only inputs of four dimensions
log: ['error parsing input layer, TensorRT only supports 4 dimensional input']
check: caffe.limits.input_rank
repair: caffe-to-onnx
why: The parser reads each input as batch, channels, height and width, whatever Caffe allows.
fixes:
  - text: Add sizes of 1 to {node|the input} until it has four.
    code: 'shape { {dims|dim: 1 dim: 3 dim: 1 dim: 1} }'
  - text: Or go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/caffeParser.cpp]
examples:
  - 'CaffeParser: error parsing input layer, TensorRT only supports 4 dimensional input'
  - files: {net.prototxt: 'layer { name: "in" type: "Input" top: "info" input_param { shape { dim: 1 dim: 6 } } }'}
    says: 'dim: 1 dim: 6 dim: 1 dim: 1'
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "act" type: "ReLU" bottom: "x" top: "y" }
