cause: op.attribute
title: TensorRT's Caffe parser crops only height and width
log: ['Invalid (axis|number of offsets) in crop layer']
check: caffe.limits.crop
explains: [caffe-invalid-settings]
repair: caffe-to-onnx
why: A Crop must have axis 2 or 3, and no offset, one offset, or one for each axis that it crops.
fixes:
  - text: If the two bottoms of {node|the Crop} have the same number of channels, start at axis 2, and keep only the last two offsets.
    code: 'crop_param { axis: 2 offset: 0 offset: 0 }'
  - text: Or go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseCrop.cpp]
examples:
  - |
    Caffe Parser: Invalid axis in crop layer - only spatial cropping is supported
    error parsing layer type Crop index 20
  - node: crop
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "crop" type: "Crop" bottom: ["x", "x"] top: "y" crop_param { axis: 1 } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "crop" type: "Crop" bottom: ["x", "x"] top: "y" crop_param { axis: -2 offset: [0, 0] } }
