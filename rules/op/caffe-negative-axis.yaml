cause: op.attribute
title: TensorRT's Caffe parser takes no negative axis for Concat or Softmax
log: ['Concat negative axis is not supported', 'Invalid axis in softmax layer - TensorRT expects NCHW']
check: caffe.limits.negative_axis
repair: caffe-to-onnx
why: Caffe counts a negative axis from the end. The parser refuses it for these two types.
fixes:
  - text: Count the axis of {node|the layer} from the front, with the batch as 0.
    code: 'axis: {axis|1}'
sources:
  - https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseConcat.cpp
  - https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseSoftMax.cpp
examples:
  - 'Caffe parser: Concat negative axis is not supported.'
  - says: 'axis: 3'
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "prob" type: "Softmax" bottom: "x" top: "y" softmax_param { axis: -1 } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "prob" type: "Softmax" bottom: "x" top: "y" softmax_param { axis: 2 } }
