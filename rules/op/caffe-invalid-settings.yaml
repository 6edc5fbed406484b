cause: op.attribute
title: The settings of {node} are not valid in Caffe
check: caffe.network.settings
effect: fails
why: Caffe checks these when it sets a layer up. TensorRT's parser mostly does not, so the error comes later, or is a crash.
fixes:
  - Correct the parameter block of {node} as the evidence says, to what the network was trained with.
sources: [https://github.com/BVLC/caffe/tree/1.0/src/caffe/layers]
examples:
  - node: conv
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "conv" type: "Convolution" bottom: "x" top: "y" convolution_param { num_output: 6 kernel_size: 3 group: 3 } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "conv" type: "Convolution" bottom: "x" top: "y" convolution_param { num_output: 6 kernel_size: 3 group: 2 } }
