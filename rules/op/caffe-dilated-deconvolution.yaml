cause: op.deconvolution
title: TensorRT's Caffe parser takes no dilated Deconvolution
log: ['Dilated deconvolution is not supported']
check: caffe.limits.dilated_deconvolution
repair: caffe-to-onnx
why: The parser refuses any dilation other than 1, in every release, though TensorRT's own layer has had it since 7.1.
fixes:
  - text: Go through ONNX, which does not have this limit.
    command: trtdoctor fix {files|net.prototxt net.caffemodel} -o net.onnx
  - Or take the dilation d out of {node|the layer}, and spread its kernel of size k over d(k-1)+1, with zeros between the weights.
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseDeconv.cpp]
examples:
  - |
    CaffeParser: Dilated deconvolution is not supported.
    error parsing layer type Deconvolution index 30
  - node: up
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "up" type: "Deconvolution" bottom: "x" top: "y" convolution_param { num_output: 4 kernel_size: 3 dilation: 2 } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "up" type: "Deconvolution" bottom: "x" top: "y" convolution_param { num_output: 4 kernel_size: 3 dilation: 1 } }
