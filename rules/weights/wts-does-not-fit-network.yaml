cause: weights.size-mismatch
title: A layer could not be added to a network that takes its weights from a .wts file
log:
  - 'add\w+::\d+, condition: (input\.getDimensions\(\)\.nbDims > 0|nbOutput\w+ >= 1)'
  - 'output shape can ?not be computed'
beside:
  - '\.wts\b|tensorrtx'
rank: fallback
confidence: possible
why: >
  Such programs define one variant and release of a model in code. Weights of another do not fit an early layer, which
  then has no output shape, and the error shows only at a later layer.
fixes:
  - text: Use the branch of the program that goes with the release of the model, pass the variant that was trained, set the number of classes, and write the .wts file again.
sources: [https://github.com/wang-xinyu/tensorrtx/issues/601, https://github.com/wang-xinyu/tensorrtx/issues/431]
examples:
  - |
    Loading weights: birds.wts
    [E] [TRT] Parameter check failed at: ../builder/Network.cpp::addResize::912, condition: input.getDimensions().nbDims > 0
counterexamples:
  - 'Loading weights: birds.wts'
