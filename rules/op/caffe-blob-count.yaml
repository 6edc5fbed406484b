cause: op.attribute
title: A Caffe layer has more or fewer bottoms or tops than TensorRT's parser takes
log: ['(?P<node>\S+): expected \d+ (bottom|tops) blobs, found \d+']
check: caffe.limits.blob_counts
repair: caffe-to-onnx
why: >
  The parser gives each type of layer one top and a fixed number of bottoms: two for Eltwise and Crop, and one for
  most others. Caffe allows more, such as an Eltwise of three, or a Scale whose factor is a second bottom.
fixes:
  - Write {node|the layer} as several. An Eltwise of three is two Eltwise layers, and a SoftmaxWithLoss is a Softmax without its label.
  - text: Or go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/opParsers.h]
examples:
  - log: |
      merge3: expected 2 bottom blobs, found 3
      error parsing layer type Eltwise index 41
    node: merge3
  - node: sum
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "sum" type: "Eltwise" bottom: ["x", "x", "x"] top: "y" }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "sum" type: "Eltwise" bottom: ["x", "x"] top: "y" }
