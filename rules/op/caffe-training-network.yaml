cause: op.unsupported
title: The prototxt is for training, not for deployment
log: ['could not parse layer type (\w*Data|\w+Loss|Accuracy)\b']
check: caffe.parser.training_layers
explains: [caffe-unsupported-layer, caffe-blob-count, caffe-no-onnx-form]
why: >
  It has layers that read a data set or compute a loss. TensorRT's parser has none of them,
  and it pays no heed to `include` rules.
fixes:
  - Use the model's deploy.prototxt.
  - text: Or make one. Delete the loss and accuracy layers, and put an Input with your sizes in place of the data layers.
    code: 'layer { name: "data" type: "Input" top: "data" input_param { shape { dim: 1 dim: 3 dim: 224 dim: 224 } } }'
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/caffeParser.cpp]
examples:
  - could not parse layer type ImageData
  - files: {net.prototxt: 'layer { name: "feed" type: "Data" top: "x" top: "label" data_param { batch_size: 8 } }'}
    node: feed
  - files:
      net.prototxt: |
        layer { name: "feed" type: "Data" top: "x" include { phase: TRAIN } }
        layer { name: "act" type: "ReLU" bottom: "x" top: "y" }
    node: feed
counterexamples:
  - files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "prob" type: "SoftmaxWithLoss" bottom: "x" top: "y" }
