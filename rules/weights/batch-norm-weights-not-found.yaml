cause: weights.missing
title: A batch normalization found no weights under its name
log:
  - 'addBatchNorm\w*\(.*Assertion .scale\w*. failed'
rank: fallback
why: >
  The program looks the layer's weights up by name in a map that it read from a file, and a name that is absent gives
  empty weights. The file was written from another release or variant of the model, or after its batch normalizations
  were fused.
fixes:
  - text: Write the weights file again from the unfused model, with the script and the release that go with the program.
sources: [https://github.com/wang-xinyu/tensorrtx/issues/15, https://github.com/wang-xinyu/tensorrtx/issues/905]
examples:
  - 'detect: blocks.hpp:88: nvinfer1::IScaleLayer* addBatchNorm2d(nvinfer1::INetworkDefinition*, float): Assertion `scale'' failed.'
counterexamples:
  - 'IScaleLayer* addBatchNorm2d(INetworkDefinition* network, float eps) {'
