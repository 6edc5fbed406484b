cause: op.attribute
title: '{op|A node} has both auto_pad and pads'
log:
  - 'Pads attribute should not be specified with SAME_'
check: onnx.attributes.pads_beside_auto_pad
why: >
  ONNX allows only one of the two. Parsers before TensorRT 10 let it pass, and later ones refuse it even when the pads
  are all zero.
fixes:
  - text: Remove the pads from each such node.
    code: node.attribute.remove(next(a for a in node.attribute if a.name == "pads"))
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/importerUtils.cpp
examples:
  - 'In node 23 with name: /head/Conv and operator: Conv (getKernelParams): INVALID_NODE: !attrs.count("pads"): Pads attribute should not be specified with SAME_LOWER or SAME_UPPER auto padding!'
  - onnx: >
      g (float[1,4,8,8] x) => (float[] y) { [conv] y = Conv <auto_pad = "SAME_UPPER", pads = [0, 0, 0, 0]> (x, w) }
    weights: {w: [4, 4, 3, 3]}
    target: "10.3"
    node: conv
counterexamples:
  - onnx: 'g (float[1,4,8,8] x) => (float[] y) { y = Conv <auto_pad = "SAME_UPPER", pads = [0, 0, 0, 0]> (x, w) }'
    weights: {w: [4, 4, 3, 3]}
    target: "8.6"
