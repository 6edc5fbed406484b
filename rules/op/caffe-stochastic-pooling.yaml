cause: op.attribute
title: TensorRT has no stochastic pooling
log: ['only AVE and MAX pool operations are supported']
check: caffe.limits.stochastic_pooling
why: The Caffe parser builds max pooling and average pooling only.
fixes:
  - text: Change the method of {node|the pooling}. Its outputs change too, so test the network or tune it again.
    code: 'pool: MAX'
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parsePooling.cpp]
examples:
  - 'Caffe Parser: only AVE and MAX pool operations are supported'
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "pool" type: "Pooling" bottom: "x" top: "y" pooling_param { pool: STOCHASTIC kernel_size: 2 } }
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "pool" type: "Pooling" bottom: "x" top: "y" pooling_param { pool: AVE kernel_size: 2 } }
