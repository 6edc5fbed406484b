cause: op.attribute
title: A Caffe layer works on the batch axis, which TensorRT's parser keeps out of reach
log:
  - 'Concat across batch axis'
  - 'does not support (reshape|permute) in N \(batch\) dimension'
  - 'cannot reduce over batch size dimension|does not support softmax across the batch'
check: caffe.limits.batch_axis
explains: [usage.implicit-batch]
repair: caffe-to-onnx
why: >
  A Caffe network is built with an implicit batch, so its tensors have no axis 0. A Reshape is refused unless its first
  dim is 0, even if the size stays the same, and a Reduction starts at axis 0 unless told otherwise.
fixes:
  - text: If the batch size is to stay as it is, have {node} copy it.
    code: 'reshape_param { shape { {dims} } }'
  - 'Leave axis 0 alone: `dim: 0` first in a Reshape, `order: 0` first in a Permute, and an axis of 1 or more elsewhere.'
  - text: Or go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers]
examples:
  - 'Caffe Parser: Invalid reshape param. TensorRT does not support reshape in N (batch) dimension'
  - 'Caffe parser: Concat across batch axis with implicit batch dimensions is not supported.'
  - says: 'dim: 0 dim: -1'
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "flat" type: "Reshape" bottom: "x" top: "y" reshape_param { shape { dim: 1 dim: -1 } } }
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "total" type: "Reduction" bottom: "x" top: "y" }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "flat" type: "Reshape" bottom: "x" top: "y" reshape_param { shape { dim: 0 dim: -1 } } }
