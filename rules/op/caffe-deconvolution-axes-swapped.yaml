cause: op.deconvolution
title: TensorRT's Caffe parser swaps the height and width of {node}
check: caffe.limits.swapped_deconvolution
effect: broken
repair: caffe-to-onnx
why: >
  Caffe reads two values of kernel_size, stride or pad as height, then width. For a Deconvolution the parser
  reads them the other way round, with no warning, so the output has the wrong shape or the wrong values.
fixes:
  - text: Use the fields that name the axis, in place of the pairs.
    code: '{fields}'
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseDeconv.cpp]
examples:
  - target: "8.6"
    says: 'kernel_h: 2 kernel_w: 4'
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "up" type: "Deconvolution" bottom: "x" top: "y" convolution_param { num_output: 4 kernel_size: [2, 4] } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "up" type: "Deconvolution" bottom: "x" top: "y" convolution_param { num_output: 4 kernel_h: 2 kernel_w: 4 } }
