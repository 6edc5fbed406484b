cause: op.attribute
title: TensorRT's Caffe parser takes no negative axis for Concat or Softmax
log: ['Concat (along batch axis or )?negative axis is not supported', 'Invalid axis in softmax layer.*Negative axis']
unless: ['all concat input tensors must']  # After a failed Concat, a Softmax finds no axes at all.
check: caffe.limits.negative_axis
repair: caffe-to-onnx
why: >
  Caffe counts a negative axis from the end. The parser refuses it for these two types.
  In 5.1 it says the same of axis 0, and in any release of an axis that the blob lacks.
fixes:
  - text: Count the axis of {node|the layer} from the front, with the batch as 0.
    code: 'axis: {axis|1}'
sources:
  - https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseConcat.cpp
  - https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseSoftMax.cpp
examples:
  - 'Caffe parser: Concat along batch axis or negative axis is not supported.'
  - 'Caffe parser: Concat negative axis is not supported.'
  - says: 'axis: 3'
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "prob" type: "Softmax" bottom: "x" top: "y" softmax_param { axis: -1 } }
counterexamples:
  - |
    [E] [TRT] boxes: all concat input tensors must have the same dimensions except on the concatenation axis
    Caffe Parser: Invalid axis in softmax layer - TensorRT expects NCHW input. Negative axis is not supported in TensorRT
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "prob" type: "Softmax" bottom: "x" top: "y" softmax_param { axis: 2 } }
