cause: weights.missing
title: The caffemodel has no usable values for {node|a layer}
log: ['(?P<node>\S+): Nan detected in weights', 'Batch normalization moving average is zero']
check: caffe.weights.unusable
why: >
  The parser refuses weights that hold NaN, which training leaves when it diverges. It also refuses a BatchNorm
  that never gathered statistics, as when the network was saved untrained, or was trained with use_global_stats.
fixes:
  - Use a snapshot from before the loss became NaN, or train again.
  - For a BatchNorm with no statistics, run some training steps with use_global_stats set to false, and save again.
sources:
  - https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeWeightFactory/caffeWeightFactory.cpp
  - https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/opParsers/parseBatchNorm.cpp
examples:
  - {log: 'stage2_conv: Nan detected in weights', node: stage2_conv}
  - |
    Batch normalization moving average is zero
    error parsing layer type BatchNorm index 2
counterexamples: [error parsing layer type BatchNorm index 2]
